// `node compile.js IN OUT` copies a zip of Python, with each module compiled by Pyodide's own Python.
// A browser would otherwise compile them at every start, and that takes longer than all the rest.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.FS.writeFile("in.zip", readFileSync(argv[2]));
python.runPython(`
import py_compile
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
with ZipFile("in.zip") as sources, ZipFile("out.zip", "w") as compiled:
    for name in sources.namelist():
        path = sources.extract(name, "files")
        if name.endswith(".py"):
            path = py_compile.compile(path, path + "c", name, True, invalidation_mode=unchecked)
            name += "c"
        content = b"" if name.endswith("/") else open(path, "rb").read()
        compiled.writestr(ZipInfo(name), content, ZIP_DEFLATED)
`);
writeFileSync(argv[3], python.FS.readFile("out.zip"));
