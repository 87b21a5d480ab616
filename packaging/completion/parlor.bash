# shellcheck shell=bash
complete -o default -W 'mines bubbles code mice --help --version' parlor
