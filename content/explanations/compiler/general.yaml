# Messages are gcc's or clang's, after "error: " or "warning: ".

compiler.undeclared:
  pattern: '(?|''([^'']+)'' undeclared|''([^'']+)'' was not declared|undeclared identifier ''([^'']+)'')'
  title: '`${1}` has not been declared'
  cause: 'The compiler has not met `${1}` by this line.'
  try: 'Check its spelling, that it is declared above and in this block, and that its header is included.'

compiler.not-in-std:
  pattern: '(?|''(\w+)'' is not a member of ''std''|''(\w+)'' in namespace ''std'' does not name|named ''(\w+)'' in namespace ''std'')'
  title: '`std::${1}` is not known here'
  cause: 'Each part of the standard library needs its own `#include`.'
  try: 'Add the one for `${1}`, or check the spelling and the session''s C++ standard.'

compiler.implicit-function:
  pattern: '(?:implicit declaration of function|undeclared (?:library )?function|implicitly declaring library function) ''(\w+)'''
  title: '`${1}` is called before it is declared'
  cause: 'The compiler has to guess what `${1}` takes and returns.'
  try: 'Include its header, or put its declaration above this line.'

compiler.semicolon:
  pattern: '^expected (?:'','' or )?'';'''
  title: 'A semicolon is missing'
  cause: 'A statement has not been ended.'
  try: 'Look at the marked place, and at the end of the line before it.'

compiler.brace:
  pattern: '^expected (?:declaration or statement|''[}]'') at end of input|^expected ''[}]''$'
  title: 'A closing brace is missing'
  cause: 'The file ends inside a block.'
  try: 'Check that every `{` has its `}`; indenting the code shows where they stop matching.'

compiler.header-missing:
  pattern: '(?|^(\S+): No such file or directory|^''(.+)'' file not found)'
  title: 'There is no header `${1}`'
  cause: 'Check its spelling.'
  try: 'A header of your own must be among the session''s files, and is included with quotation marks.'

compiler.unused:
  pattern: '(?|^unused variable ''(.+?)''|^variable ''(.+?)'' set but not used)'
  title: '`${1}` is never used'
  cause: 'Nothing reads the value of `${1}`.'
  try: 'Use it where you meant to, or remove it.'

compiler.local-returned:
  pattern: 'returns address of local|(?:address of|reference to) (?:local variable|stack memory)'
  title: 'This returns the address of a local variable'
  cause: 'A local variable ends with its function, so the caller would get a pointer to nothing.'
  try: 'Return the value itself, or memory from `malloc` or `new`.'

compiler.warning:
  pattern: '(?s)(.*) \[-W(?!error)\S+\]$'
  title: '${1}'
  cause: 'The compiler accepts this line, but suspects a mistake.'
  try: 'Check that it does what you mean.'

compiler.message:
  pattern: '(?s)(.*?)(?: \[-W\S+\])?$'
  general: true
  title: '${1}'
  cause: 'This is the compiler''s own message.'
  try: 'Deal with the first one first, since later ones often follow from it.'
