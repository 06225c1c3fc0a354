# PyInstaller's recipe for the one-folder app. scripts/package runs it, after it has put llama.cpp's
# libraries and the icons beside PyInstaller's work folder.
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs

sys.path.insert(0, SPECPATH)
from installer import notices
from installer.project import HERE, ROOT, SOURCE, VERSION

STAGE = Path(workpath).parent
PACKAGES = ("desktop", "engine", "models", "scenes")
# Packages that are there for a data file alone. They are found by name, and never imported.
DATA_ONLY = {
    "faster_whisper": ["assets/silero_vad_v6.onnx"],
    "lemminflect": ["resources/infl_lu.csv.gz"],
}
DATA = {
    "cefrpy": ["data.bin"],
    "piper": ["espeak-ng-data/phon*", "espeak-ng-data/intonations", "espeak-ng-data/en_dict",
              "espeak-ng-data/lang/gmw/en*"],
}
UNUSED_MODULES = [
    *DATA_ONLY, "av", "huggingface_hub", "torch", "transformers", "ctranslate2.converters",
    "tkinter", "setuptools", "pip", "readline", "mypy", "PySide6.QtNetwork",
]
UNUSED_FILES = re.compile(
    r"""plugins/(egl|generic|iconengines/(?!.*svg)|networkinformation|tls|wayland|xcbgl)
    | plugins/platforms/(?!(lib)?q(xcb|windows|cocoa|offscreen)\.)
    | plugins/platformthemes/.*gtk | plugins/.*virtualkeyboard
    | plugins/imageformats/(?!(lib)?q(svg|jpeg|ico)\.)
    | Qt6(EglF[sS]|Network|Wayland|WlShell|Qml|Quick|OpenGL(?!\.so)|Pdf|VirtualKeyboard) | opengl32sw
    | PySide6/.*translations/(?!qtbase_zh_CN)
    | libonnxruntime\. | onnxruntime\.dll | cudnn | ^llama_cpp/lib/
    # What only the GTK and network plug-ins needed.
    | ^lib(atk|cairo|datrie|fribidi|gbm|gdk|gio|gmodule|gobject|graphite|harfbuzz|jpeg|pango|pixman
          |thai|mount|blkid|selinux|Xext|Xrender|xcb-glx|krb5|k5crypto|gssapi|com_err|keyutils)
    # The system's own: they must match its sound plug-ins, and every system has them.
    | ^lib(asound|stdc\+\+|gcc_s)\.so | ^(api-ms-|ucrtbase|icuuc\.dll|bcryptprimitives)""",
    re.VERBOSE,
)


def files(package, patterns):
    folder = Path(find_spec(package).origin).parent
    for pattern in patterns:
        found = [path for path in folder.glob(pattern) if path.is_file()]
        assert found, f"{package} has no {pattern}"
        yield from ((str(path), str(path.parent.relative_to(folder.parent))) for path in found)


own = [pair for package in PACKAGES for pair in files(package, ["**/*"])]
datas = [pair for pair in own if not pair[0].endswith((".py", ".pyc"))]
for package, patterns in (DATA | DATA_ONLY).items():
    datas += files(package, patterns + ["__init__.py"] * (package in DATA_ONLY))
modules = [
    ".".join(Path(folder, Path(path).stem).parts).removesuffix(".__init__")
    for path, folder in own
    if path.endswith(".py") and not path.endswith("__main__.py")
]

analysis = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(ROOT)],
    binaries=collect_dynamic_libs("ctranslate2") + collect_dynamic_libs("livekit.rtc"),
    datas=datas,
    hiddenimports=[*modules, "livekit.rtc.resources", "PySide6.QtSvg"],
    excludes=UNUSED_MODULES,
)
binaries, datas = (
    [item for item in items if not UNUSED_FILES.search(Path(item[0]).as_posix())
     and not (item[2] == "SYMLINK" and UNUSED_FILES.search(Path(item[1]).as_posix()))]
    for items in (analysis.binaries, analysis.datas)
)
# Added after the analysis, which would put one variant's libraries where both would find them.
kind = "BINARY" if sys.platform == "darwin" else "DATA"
datas += [(str(path.relative_to(STAGE)), str(path), kind) for path in STAGE.glob("llama/*/*")]
if sys.platform == "linux":
    from PyInstaller.depend.bindepend import resolve_library_path

    # Qt links to these dispatchers, although the window draws without OpenGL.
    for name in ("libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0"):
        binaries.append((name, resolve_library_path(name), "BINARY"))
notices.write(STAGE / "NOTICES.txt", [source for _, source, _ in binaries])
datas += [(name, str(STAGE / name), "DATA") for name in ("NOTICES.txt", SOURCE)]

archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(STAGE / "greenroom.ico") if sys.platform == "win32" else None,
        manifest=str(HERE / "windows/app.manifest") if sys.platform == "win32" else None,
        codesign_identity=os.environ.get("SIGNING_IDENTITY") or None,
        entitlements_file=str(HERE / "macos/entitlements.plist"),
    )


programs = [program("greenroom", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("greenroom-window", console=False))
folder = COLLECT(*programs, binaries, datas, upx=False, name="greenroom")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Greenroom.app",
        icon=str(STAGE / "greenroom.icns"),
        bundle_identifier="app.greenroom.Greenroom",
        version=VERSION,
        info_plist={
            "NSMicrophoneUsageDescription": "Greenroom listens while you practise. "
            "Your voice never leaves this computer.",
            "LSApplicationCategoryType": "public.app-category.education",
        },
    )
