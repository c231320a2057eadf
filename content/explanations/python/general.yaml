# Messages are "Type: text", as on the last line of a traceback.

python.name-error:
  pattern: '^NameError: name ''(.+?)'' is not defined'
  title: '`${1}` is not defined'
  cause: 'Python has not met the name `${1}` yet.'
  try: 'Check its spelling and capitals, and that the line or cell that sets it has run.'
  example: {python: 'print(totl)', line: 1, column: 7, says: '`totl`'}

python.input-ended:
  pattern: '^EOFError: EOF when reading a line'
  title: 'The input ran out'
  cause: '`input()` asked for another line, and there was none left.'
  try: 'Give the program more input, or check how many times it reads.'

python.index-error:
  pattern: '^IndexError: (list|string|tuple) (?:assignment )?index out of range'
  title: 'That index is outside the ${1}'
  cause: 'A ${1} of n items has the indexes 0 to n - 1, and this line asked for one beyond them.'
  try: 'Print the index and the length just before it.'

python.key-error:
  pattern: '^KeyError: (.+)'
  title: 'The key `${1}` is not there'
  cause: 'This line looked up `${1}`, and the dictionary has no such key.'
  try: 'Print its keys just before, and compare.'

python.zero-division:
  pattern: '^ZeroDivisionError'
  title: 'Division by zero'
  cause: 'The value on the right of `/`, `//` or `%` was 0 here.'
  try: 'Find out which input makes it so, and decide what should happen then.'

python.add-to-string:
  pattern: '^TypeError: can only concatenate str \(not "(\w+)"\)'
  title: 'Text and `${1}` cannot be added'
  cause: '`+` joins text only to more text, and the other side here has the type `${1}`.'
  try: 'Decide whether you want text or a number, then convert one side with `str()` or `int()`.'

python.not-a-number:
  pattern: '^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): (.+)'
  title: '`${1}` cannot be read as that kind of number'
  cause: '`int()` takes digits alone, and `float()` digits with a point.'
  try: 'Look at where the text `${1}` came from.'

python.recursion:
  pattern: '^RecursionError'
  title: 'The recursion never reached its end'
  cause: 'A function kept calling itself until Python gave up.'
  try: 'Check that there is a case with no further call, and that each call moves closer to it.'

python.module-missing:
  pattern: '^ModuleNotFoundError: No module named ''([^''.]+)'
  title: 'There is no module called `${1}`'
  cause: 'It is not among this session''s files, and not installed for the Python that Hone uses. Check the spelling.'
  try: 'If it is a package, install it in a terminal and start Hone again; `hone doctor` shows which Python that is.'

python.file-missing:
  pattern: '^FileNotFoundError: .*: ''(.+)'''
  title: 'There is no file `${1}`'
  cause: 'A program here sees only the files that were given to it.'
  try: 'Check the name, and add the file to the session if it is not there.'

python.indentation:
  pattern: '^(?:IndentationError|TabError): (.+)'
  title: 'The indentation does not line up'
  cause: 'Python says: ${1}. The lines of a block all start the same distance in, one step further than the line with the colon.'
  try: 'Compare this line with the one above.'

python.syntax:
  pattern: '(?s)^SyntaxError: (.+)'
  title: 'Python cannot read this line'
  cause: 'Python says: ${1}.'
  try: 'Look at the marked place and just before it for a missing colon, bracket, comma or quotation mark.'

python.exception:
  pattern: '(?s)^([^:]*): (.+)'
  title: '${1}: ${2}'
  cause: 'The program stopped here with this error.'
  try: 'Print the values that the line uses, and check that they are what you expect.'

python.bare-exception:
  pattern: '(?s)(.*)'
  general: true
  title: 'The program raised `${1}`'
  cause: 'It stopped here.'
  try: 'Print the values that the line uses, and check that they are what you expect.'
