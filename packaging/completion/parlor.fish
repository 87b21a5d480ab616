complete -c parlor -a 'mines bubbles code mice'
complete -c parlor -l help -l version
