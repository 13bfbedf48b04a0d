"""What a reader does on a page of the site."""


def button(place, name):
    return place.get_by_role("button", name=name, exact=True).first


def press(place, name):
    """Press a button that runs something, wait for that to end, and give what it shows."""
    pressed = button(place, name).element_handle()
    pressed.click()
    pressed.owner_frame().wait_for_function(
        "([button, name]) => button.textContent === name", arg=[pressed, name]
    )
    return pressed.evaluate("button => button.parentElement.nextElementSibling.innerText")


def function_box(tab, name):
    return tab.locator(f'.function[data-name="{name}"]')


def type_in(place, text):
    """Replace all that is in a box's editor."""
    if button(place, "Edit").count():
        button(place, "Edit").click()
    place.locator(".cm-content:visible").first.click()
    place.page.keyboard.press("ControlOrMeta+A")
    place.page.keyboard.insert_text(text)


def code_in(place):
    return "\n".join(place.locator(".cm-line:visible").all_text_contents())


def practise(tab):
    tab.get_by_role("switch").first.check()


def load_worksheet(tab, path, which=0):
    """Give the worksheet's place on the page, once the file is loaded there."""
    sheet = tab.locator(".worksheet").nth(which)
    sheet.locator("input[type=file]").set_input_files(path)
    sheet.get_by_text(f"Loaded {path.name}").wait_for()
    return sheet


def downloaded(tab, name, folder):
    with tab.expect_download() as download:
        button(tab, f"Download {name}").click()
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename
