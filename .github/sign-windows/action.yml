name: Sign for Windows
description: Signs files with Authenticode. Without a certificate it does nothing.
inputs:
  files:
    description: A pattern of file names
    required: true
  certificate:
    description: A .pfx file in base64
  password:
    description: Its password
runs:
  using: composite
  steps:
    - if: inputs.certificate != ''
      shell: pwsh
      env:
        FILES: ${{ inputs.files }}
        CERTIFICATE: ${{ inputs.certificate }}
        PASSWORD: ${{ inputs.password }}
      run: |
        $pfx = "$env:RUNNER_TEMP\signing.pfx"
        [IO.File]::WriteAllBytes($pfx, [Convert]::FromBase64String($env:CERTIFICATE))
        $signtool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
        & $signtool sign /f $pfx /p $env:PASSWORD /fd SHA256 /td SHA256 /tr http://timestamp.digicert.com (Get-Item $env:FILES).FullName
