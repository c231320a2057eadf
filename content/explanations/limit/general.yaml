# Messages are a limit's name and its value.

limit.compiler:
  pattern: '^compiler (\w+)'
  title: 'The compiler ran into its own limit (${1})'
  cause: 'Compiling this takes more than Hone allows.'
  try: 'Look for a huge array with initial values, or a template or `#include` that refers to itself.'

limit.cpu:
  pattern: '^cpu (.+)'
  title: 'The program computed for too long'
  cause: 'It was stopped after ${1} s of processor time. Look for a loop whose condition never becomes false.'
  try: 'If it really needs longer, raise `HONE_RUN_CPU_SECONDS`.'

limit.wall:
  pattern: '^wall (.+)'
  title: 'The program ran for too long'
  cause: 'It was stopped after ${1} s.'
  try: 'Look for an endless loop, a long sleep, or a wait for something that never happens.'

limit.memory:
  pattern: '^memory (.+)'
  title: 'The program used too much memory'
  cause: 'It needed more than ${1} MiB.'
  try: 'Look for a list or allocation that grows without end, or a size that is far larger than you meant.'

limit.file-size:
  pattern: '^file_size (.+)'
  title: 'The program wrote too large a file'
  cause: 'One file can hold ${1} MiB.'
  try: 'Look for a loop that writes without end.'

limit.disk:
  pattern: '^disk (.+)'
  title: 'The program filled its disk space'
  cause: 'Its files can take ${1} MiB in all.'
  try: 'Look for a loop that makes files without end.'

limit.processes:
  pattern: '^processes (.+)'
  title: 'The program started too many processes or threads'
  cause: 'It can have ${1} at once.'
  try: 'Remember that a child goes on from the `fork` too, and wait for each one that has finished.'

limit.output:
  pattern: '(\d*)$'
  general: true
  title: 'The program printed too much'
  cause: 'It was stopped after ${1} bytes, and the rest of the output is cut off.'
  try: 'Look for a loop that prints without end.'
