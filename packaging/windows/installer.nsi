; The installer. scripts/package gives it VERSION, OUTPUT, FILES (a folder) and REMOVALS (a script that removes them).
; It installs for one user, and so needs no administrator.
Target amd64-unicode
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"
!define FILE_KIND "Parlor.Replay"

Name "Parlor"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlor"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Parlor ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Parlor"
VIAddVersionKey /LANG=0 FileDescription "Parlor Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Parlor authors"

!define MUI_ICON parlor.ico
!define MUI_UNICON parlor.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlor.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString DataStays ${LANG_ENGLISH} "Parlor will be removed. Your games, records and levels stay in $APPDATA\Parlor."
LangString DataStays ${LANG_GERMAN} "Parlor wird entfernt. Deine Spiele, Rekorde und Level bleiben in $APPDATA\Parlor."
LangString DataStays ${LANG_SPANISH} "Se quitará Parlor. Tus partidas, récords y niveles se quedan en $APPDATA\Parlor."
LangString Replay ${LANG_ENGLISH} "Parlor replay"
LangString Replay ${LANG_GERMAN} "Parlor-Wiederholung"
LangString Replay ${LANG_SPANISH} "Repetición de Parlor"
LangString Running ${LANG_ENGLISH} "Parlor is running. Close it, and then try again."
LangString Running ${LANG_GERMAN} "Parlor läuft gerade. Beende es und versuche es dann noch einmal."
LangString Running ${LANG_SPANISH} "Parlor está abierto. Ciérralo y vuelve a intentarlo."
LangString TooOld ${LANG_ENGLISH} "Parlor needs Windows 10, version 1903, or later."
LangString TooOld ${LANG_GERMAN} "Parlor braucht mindestens Windows 10, Version 1903."
LangString TooOld ${LANG_SPANISH} "Parlor necesita Windows 10, versión 1903, o posterior."

; A running program's file cannot be opened for writing, nor replaced or removed.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
    ; Among a player's own files, one might have the name of one of Parlor's.
    ${Do}
        ${DirState} "$INSTDIR" $0
        ${If} $0 != 1
        ${OrIf} ${FileExists} "$INSTDIR\parlor.exe"
            ${Break}
        ${EndIf}
        StrCpy $INSTDIR "$INSTDIR\Parlor"
    ${Loop}
    !insertmacro WaitUntilClosed parlor.exe
    !insertmacro WaitUntilClosed parlor-cli.exe
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Parlor.lnk" "$INSTDIR\parlor.exe"

    WriteRegStr HKCU "Software\Classes\.parlor" "" "${FILE_KIND}"
    WriteRegStr HKCU "Software\Classes\${FILE_KIND}" "" "$(Replay)"
    WriteRegStr HKCU "Software\Classes\${FILE_KIND}\DefaultIcon" "" "$INSTDIR\parlor.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_KIND}\shell\open\command" "" '"$INSTDIR\parlor.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${LISTING}" DisplayName "Parlor"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\parlor.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Parlor authors"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Files go by name, so that whatever else the player keeps in the folder stays.
Section Uninstall
    !insertmacro WaitUntilClosed parlor.exe
    !insertmacro WaitUntilClosed parlor-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; A later installation in another folder has taken these over.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Parlor.lnk"
        ReadRegStr $0 HKCU "Software\Classes\.parlor" ""
        ${If} $0 == "${FILE_KIND}"
            DeleteRegKey HKCU "Software\Classes\.parlor"
        ${EndIf}
        DeleteRegKey HKCU "Software\Classes\${FILE_KIND}"
        ${RefreshShellIcons}
        DeleteRegKey HKCU "${LISTING}"
    ${EndIf}
SectionEnd
