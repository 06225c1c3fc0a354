"""Wraps the frozen app as a .deb, a portable archive, an MSI or a disk image."""

import os
import platform
import shutil
import subprocess
import uuid
from itertools import count
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from installer.project import BUILD, DIST, HERE, ICON, VERSION, run

WIX = "http://schemas.microsoft.com/wix/2006/wi"
UPGRADE_CODE = uuid.UUID("6d1f3c52-8a47-4b9e-b3a1-52c7e90d4f18")


def size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def deb(app: Path, version: str = VERSION) -> Path:
    tree = BUILD / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(app, tree / "opt/greenroom", symlinks=True)

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    place("usr/bin/greenroom").symlink_to("/opt/greenroom/greenroom")
    place("usr/share/doc/greenroom/copyright").symlink_to("/opt/greenroom/NOTICES.txt")
    shutil.copy(HERE / "linux/greenroom.desktop", place("usr/share/applications/greenroom.desktop"))
    shutil.copy(ICON, place("usr/share/icons/hicolor/scalable/apps/greenroom.svg"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = (HERE / "linux/control").read_text(encoding="utf-8")
    facts = {"kilobytes": size(tree) // 1024, "glibc": platform.libc_ver()[1]}
    place("DEBIAN/control").write_text(
        control.format(version=version, architecture=architecture, **facts), encoding="utf-8"
    )
    run("chmod", "-R", "u=rwX,go=rX", tree)
    target = DIST / f"greenroom_{version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", tree, target)
    shutil.rmtree(tree)
    return target


def portable(app: Path) -> Path:
    if (app / "greenroom.exe").exists():
        name = DIST / f"greenroom-{VERSION}-windows-x86_64"
        return Path(shutil.make_archive(str(name), "zip", app.parent, app.name))
    target = DIST / f"greenroom-{VERSION}-linux-{platform.machine()}.tar.gz"
    run("tar", "--owner=0", "--group=0", "--mode=go=rX", "-czf", target, "-C", app.parent, app.name)
    return target


def disk_image(app: Path) -> Path:
    target = DIST / f"greenroom-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", "Greenroom", "-srcfolder", app, target)
    return target


def msi(app: Path, version: str = VERSION) -> Path:
    """Needs wixl, so it is made on Linux, from a folder that was frozen on Windows."""
    source, target = BUILD / "files.wxs", DIST / f"greenroom-{version}-x64.msi"
    BUILD.mkdir(exist_ok=True)
    DIST.mkdir(exist_ok=True)
    ElementTree.ElementTree(harvest(app)).write(source, encoding="utf-8", xml_declaration=True)
    codes = {"UpgradeCode": UPGRADE_CODE, "ProductCode": uuid.uuid5(UPGRADE_CODE, version)}
    values = {"Version": version} | {name: str(code).upper() for name, code in codes.items()}
    defines = [part for name, value in values.items() for part in ("-D", f"{name}={value}")]
    run("wixl", "--arch", "x64", *defines, "-o", target, HERE / "windows/greenroom.wxs", source)
    return target


def harvest(app: Path) -> Element:
    """One component for each file, whose GUID stays the same from version to version."""
    wix, numbers = Element("Wix", xmlns=WIX), count()
    fragment = SubElement(wix, "Fragment")
    folders = {app: SubElement(fragment, "DirectoryRef", Id="INSTALLDIR")}
    group = SubElement(fragment, "ComponentGroup", Id="Files")
    for path in sorted(app.rglob("*")):
        name, parent = f"n{next(numbers)}", folders[path.parent]
        if path.is_dir():
            folders[path] = SubElement(parent, "Directory", Id=name, Name=path.name)
            continue
        relative = path.relative_to(app).as_posix()
        guid = str(uuid.uuid5(UPGRADE_CODE, relative)).upper()
        component = SubElement(parent, "Component", Id=name, Guid=guid, Win64="yes")
        key = "Command" if relative == "greenroom.exe" else name
        origin = os.path.relpath(path)
        SubElement(component, "File", Id=key, Name=path.name, Source=origin, KeyPath="yes")
        SubElement(group, "ComponentRef", Id=name)
    return wix
