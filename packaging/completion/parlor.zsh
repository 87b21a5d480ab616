#compdef parlor
_arguments --help --version '1: :{_alternative "games:game:(mines bubbles code mice)" "files:file:_files"}'
