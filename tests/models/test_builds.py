import platform

import pytest
from numpy._core._multiarray_umath import __cpu_features__

from models import builds

NEEDS = [need for need, _ in builds.BUILDS.values() if need]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="The builds are for x86.")
def test_numpy_knows_what_each_build_needs():
    assert set(NEEDS) <= __cpu_features__.keys()


@pytest.mark.parametrize(
    ("has", "present", "chosen"),
    [
        (NEEDS, builds.BUILDS, "avx512"),
        (["X86_V3"], builds.BUILDS, "avx2"),
        ([], builds.BUILDS, "baseline"),
        (NEEDS, ["baseline"], "baseline"),
        (["X86_V3"], ["avx512"], None),
    ],
)
def test_the_quickest_build_that_can_run_is_chosen(monkeypatch, tmp_path, has, present, chosen):
    monkeypatch.setattr(builds, "FOLDER", tmp_path)
    for need in NEEDS:
        monkeypatch.setitem(__cpu_features__, need, need in has)
    for name in present:
        (tmp_path / name).mkdir()
    assert builds.quickest() == (chosen and tmp_path / chosen)
