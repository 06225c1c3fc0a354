# Builds each system's installer on that system, installs it there, and runs `doctor` in it.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # The app runs on systems whose C library is at least as new as this one's.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: scripts/package
      - name: Install, and run doctor
        run: |
          sudo apt-get install -y ./dist/*.deb
          greenroom models pack "$RUNNER_TEMP/greenroom-models" --tier light
          sudo greenroom models import --shared "$RUNNER_TEMP/greenroom-models"
          greenroom doctor
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          path: |
            dist/*.deb
            dist/*.tar.gz

  macos:
    runs-on: macos-14
    env:
      SIGNING_IDENTITY: ${{ vars.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Load the signing certificate
        if: env.SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$PASSWORD" signing
          security set-keychain-settings signing
          security list-keychains -d user -s signing
          security import "$RUNNER_TEMP/signing.p12" -k signing -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" signing
      - run: scripts/package
      - name: Notarise
        if: env.SIGNING_IDENTITY != ''
        env:
          ACCOUNT: ${{ secrets.APPLE_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          TEAM: ${{ vars.APPLE_TEAM_ID }}
        run: |
          xcrun notarytool submit dist/*.dmg --wait --apple-id "$ACCOUNT" --password "$PASSWORD" --team-id "$TEAM"
          xcrun stapler staple dist/*.dmg
      - name: Run doctor from the disk image
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          app="$RUNNER_TEMP/image/Greenroom.app"
          codesign --display --entitlements - "$app" | grep audio-input
          "$app/Contents/MacOS/greenroom" models fetch --tier light
          "$app/Contents/MacOS/greenroom" doctor
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: dist/*.dmg

  windows-app:
    runs-on: windows-2022
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Freeze
        run: |
          python -m pip install uv
          CMAKE_ARGS="-DCMAKE_PROJECT_INCLUDE=$(pwd -W)/scripts/llama.cmake -DGGML_NATIVE=OFF -DGGML_OPENMP=OFF -DLLAVA_BUILD=OFF" \
            uv pip install --system --constraints pins.txt -r pyproject.toml --group package
          python -m installer app
      - uses: ./.github/sign-windows
        with:
          files: dist/greenroom/*.exe
          certificate: ${{ secrets.WINDOWS_CERTIFICATE }}
          password: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: windows-app
          path: dist/greenroom
          include-hidden-files: true

  windows-msi:
    needs: windows-app
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-app
          path: dist/windows/greenroom
      - run: |
          sudo apt-get update && sudo apt-get install -y wixl
          python3 -m installer --windows msi portable
      - uses: actions/upload-artifact@v4
        with:
          name: windows-unsigned
          path: |
            dist/*.msi
            dist/*.zip

  windows:
    needs: windows-msi
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows-unsigned
          path: dist
      - uses: ./.github/sign-windows
        with:
          files: dist/*.msi
          certificate: ${{ secrets.WINDOWS_CERTIFICATE }}
          password: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
      - name: Install silently, run doctor, uninstall
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $msi = (Get-Item dist/*.msi).FullName
          $greenroom = "$env:ProgramFiles\Greenroom\greenroom.exe"
          if ((Start-Process msiexec "/i `"$msi`" /qn" -Wait -PassThru).ExitCode) { throw "Install failed" }
          & $greenroom models fetch --tier light
          & $greenroom doctor
          if ((Start-Process msiexec "/x `"$msi`" /qn" -Wait -PassThru).ExitCode) { throw "Uninstall failed" }
          if (Test-Path $greenroom) { throw "The program is still there" }
      - uses: actions/upload-artifact@v4
        with:
          name: release-windows
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum greenroom* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes greenroom* SHA256SUMS
