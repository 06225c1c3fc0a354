import os
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer import notices, packages
from installer.project import PROJECT, ROOT


def test_the_pins_meet_every_dependency_and_name_no_address():
    text = (ROOT / "pins.txt").read_text()
    lines = (line.split(" ;")[0] for line in text.splitlines() if not line.startswith("#"))
    pins = dict(line.split("==") for line in lines)
    for wanted in map(Requirement, PROJECT["dependencies"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, "run scripts/pin"
    assert "://" not in text and "torch" not in pins


def test_the_notices_offer_the_source_and_hold_each_licence(tmp_path):
    notices.write(tmp_path / "notices", [])
    text = (tmp_path / "notices").read_text(encoding="utf-8")
    for part in (
        "SOURCE CODE",
        "GNU LESSER GENERAL",
        "\npiper-tts ",
        "\nnumpy ",
        "Nunito",
    ):
        assert part in text
    assert "\npytest " not in text


def test_a_file_keeps_its_component_across_versions(tmp_path):
    def guids():
        components = packages.harvest(tmp_path).iter("Component")
        return {component[0].get("Name"): component.get("Guid") for component in components}

    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/kept.dll").touch()
    before = guids()
    (tmp_path / "added.dll").touch()
    assert guids()["kept.dll"] == before["kept.dll"] != guids()["added.dll"]


def test_a_windowed_build_can_print():
    script = (
        "import os, sys; from installer.start import repair_streams;"
        "os.closerange(0, 3); sys.stdin = sys.stdout = sys.stderr = None; repair_streams();"
        "print('lost', flush=True); os.write(2, b'lost'); sys.exit(sys.stdin.read() or 7)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 7


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has system packages to install.")
def test_without_rights_set_up_prints_the_one_command(tmp_path):
    for name in ("apt-get", "sudo", "env"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    script = "source scripts/environment.sh; system libc.so.6=here libnone.so.1=one no-such=two"
    run = subprocess.run(
        ["bash", "-c", script],
        cwd=ROOT,
        env=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.endswith("sudo apt-get install -y one two\n")
