// This follows a figure of steps. It shows one frame at a time, and a slider to choose it by.
{
  const figure = document.currentScript.previousElementSibling;
  const slider = figure.querySelector("input");
  const frames = figure.querySelectorAll(".frame");
  slider.oninput = () => {
    frames.forEach((frame, i) => frame.classList.toggle("chosen", i === slider.valueAsNumber));
    slider.ariaValueText = frames[slider.valueAsNumber].querySelector("p").textContent;
  };
  slider.oninput();
  figure.classList.add("sliding");
}
