# Messages are Hone's own: a word, then what goes with it.

run.stopped:
  pattern: '^stopped'
  title: 'Stopped'
  cause: 'The run was stopped before it finished.'

run.exit-status:
  pattern: '^exit (-?\d+)'
  title: 'The program ended with exit status ${1}'
  cause: 'It did not crash: it chose this status, by returning it from `main` or calling `exit`.'
  try: 'By custom 0 means success, and anything else a failure.'

run.input-ended:
  pattern: '^input_ended'
  title: 'The input ran out'
  cause: 'The program had reached the end of its input, and went on running. From then on every read fails at once and leaves its variable as it was.'
  try: 'Check that each read succeeds, or give it more input.'

run.input-failed:
  pattern: '^input_failed'
  title: 'A read failed, and the program went on'
  cause: '`std::cin` met text that did not fit the variable, such as a word where a number was wanted. After that every read fails at once.'
  try: 'Test the stream after reading.'

run.curly-quotes:
  pattern: '^curly_quotes'
  title: 'These are curly quotes'
  cause: 'Word processors turn straight quotation marks into curly ones (“ ” ‘ ’), and code needs the straight ones: `"` and `''`.'
  try: 'Replace them, then run again.'

run.module-clash:
  pattern: '^module_clash (.+)'
  title: 'Your file `${1}.py` has the name of a library module'
  cause: 'Python has a `${1}` of its own, and `import ${1}` can give only one of the two, so the other is hidden.'
  try: 'Rename your file.'

run.children-killed:
  pattern: '^children_killed'
  title: 'A child process was still running, and was ended'
  cause: 'Nothing may outlive a program here.'
  try: 'Have the parent wait for its children before it ends.'

run.blocked:
  pattern: '^blocked (.+)'
  title: '`${1}` is not allowed in this course'
  cause: 'Strict imports are on (`HONE_STRICT_IMPORTS`), so nothing was run.'
  try: 'Solve it without `${1}`.'

run.file-left-out:
  pattern: '(?s)^file_left_out (.+)'
  title: 'The file `${1}` was not kept'
  cause: 'A session keeps up to 1,000 files with plain names, of 64 MiB each and 128 MiB in all.'
  try: 'Write less, or delete files that you no longer need.'

run.build-failed:
  pattern: '^build_failed'
  title: 'The program could not be built'
  cause: 'The compiler''s full message says why.'
  try: 'If it names a flag, check the session''s compiler flags.'

run.notice:
  pattern: '(?s)^notice (.*)'
  title: 'Note'
  cause: '${1}'

run.failure:
  pattern: '(?s)^(?:failure )?(.*)'
  general: true
  title: 'Hone could not run this'
  cause: '${1}'
