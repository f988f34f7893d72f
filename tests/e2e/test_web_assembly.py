"""Small modules, built by the game's own rules, show what stops the build of game.wasm."""
import os
import re
import shutil
import subprocess

import pytest

from programs import ROOT, cannot_run

# What each module's exported function does.
MODULES = {
    "correct": """
        std::string log;
        try {
          const std::shared_ptr<void> guard(nullptr, [&](void*) { log += "cleaned up, "; });
          std::vector<int>().at(0);
        } catch (const std::out_of_range&) {
          log += "caught";
        }
        call_host("show", log);""",
    "left_out": "defined_nowhere();",
    "unknown_import": "host_teleport();",
    "reads_a_file": "std::getchar();",
    "unknown_service": 'call_host("teleport");',
}
SOURCE = """
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <vector>
#include "client/web/host.hpp"
using rowduel::web::call_host;
void defined_nowhere();
ROWDUEL_IMPORT(teleport) void host_teleport();
ROWDUEL_EXPORT(run) void run() { %s }
"""
PROJECT = f"""
cmake_minimum_required(VERSION 3.22)
project(Trial CXX)
include("{ROOT}/cmake/Toolchain.cmake")
include("{ROOT}/cmake/Emscripten.cmake")
include_directories("{ROOT}")
foreach(name {" ".join(MODULES)})
  rowduel_web_module(${{name}} ${{name}}.cpp "{ROOT}/client/web/host.cpp")
endforeach()
"""
RUN_MODULE = """
import fs from "node:fs";
import { Program } from "./wasm.mjs";
const program = new Program(process.argv[1] ? { show: (text) => console.log(text) } : {});
await program.start(new WebAssembly.Module(fs.readFileSync("build/bin/correct.wasm")));
program.exports.run();
"""


def call(folder, *command):
    env = {key: value for key, value in os.environ.items() if not key.startswith(("CXX", "LD"))}
    return subprocess.run(command, cwd=folder, env={**env, "NODE_PATH": "/usr/share/nodejs"},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def build(project, name):
    return call(project, "cmake", "--build", "build", "--target", f"{name}_checked")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    if not shutil.which("emcmake"):
        cannot_run("Emscripten is not installed")
    folder = tmp_path_factory.mktemp("modules")
    (folder / "CMakeLists.txt").write_text(PROJECT)
    for name, body in MODULES.items():
        (folder / f"{name}.cpp").write_text(SOURCE % body)
    configured = call(folder, "emcmake", "cmake", "-B", "build", "-G", "Ninja")
    assert configured.returncode == 0, configured.stdout
    return folder


@pytest.mark.parametrize("name, cause", [
    ("left_out", "undefined symbol: defined_nowhere"),
    # A newer Emscripten links this, and leaves it to our own check.
    ("unknown_import", "undefined symbol: teleport|needs the import host.teleport"),
    ("reads_a_file", "needs the import wasi_snapshot_preview1.fd_read"),
    ("unknown_service", "needs the service teleport")])
def test_a_call_of_something_missing_fails_the_build_each_time(project, name, cause):
    for _ in range(2):
        built = build(project, name)
        assert built.returncode != 0 and re.search(cause, built.stdout), built.stdout


def test_an_exception_cleans_up_and_is_caught_and_a_missing_service_is_named(project):
    built = build(project, "correct")
    assert built.returncode == 0, built.stdout
    shutil.copyfile(ROOT / "client/web/page/wasm.js", project / "wasm.mjs")
    node = ["node", "--input-type=module", "--eval", RUN_MODULE]
    assert call(project, *node, "with the service").stdout == "cleaned up, caught\n"
    assert "called show, which this page does not supply" in call(project, *node).stdout
