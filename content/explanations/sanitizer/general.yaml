# Messages are UBSan's text, ASan's kind of fault, or the library's last words before abort.

sanitizer.index:
  pattern: '^index (-?\d+) out of bounds for type ''.*?\[(\d+)\]'
  title: 'Index ${1} is out of bounds'
  cause: 'This array has room for ${2}, and its indexes start at 0, so ${1} is outside it.'
  try: 'Check where the index comes from, and the condition of the loop around it.'

sanitizer.container-bounds:
  pattern: '[Aa]ssertion .*(?:__n < |__pos <|index out of bounds)|^container-overflow'
  title: 'That index is out of bounds'
  cause: 'The last element of a container is at `size() - 1`; `reserve` makes room but adds none.'
  try: 'Print the index and `size()` just before this line.'

sanitizer.bounds:
  pattern: 'buffer-(?:over|under)flow|with insufficient space'
  title: 'This line goes out of bounds'
  cause: 'It reads or writes memory just outside an array or an allocated block.'
  try: 'Compare the index with the size, and remember that a string needs one more byte for its end.'

sanitizer.use-after-free:
  pattern: '^heap-use-after-free'
  title: 'This memory has already been freed'
  cause: 'The pointer still holds the address of a block that was given back.'
  try: 'The full report shows where; move this use before that line.'

sanitizer.bad-free:
  pattern: '^(?:double-free|bad-free|alloc-dealloc-mismatch)'
  title: 'This memory cannot be freed here'
  cause: 'Each block is freed once, through the pointer that allocated it: `free` for `malloc`, `delete` for `new`, `delete[]` for `new[]`.'
  try: 'Trace where this pointer came from.'

sanitizer.dead-variable:
  pattern: '^stack-use-after'
  title: 'This variable no longer exists'
  cause: 'A pointer or reference leads to a local variable whose function or block has ended.'
  try: 'Keep the value itself, or give it a longer life.'

sanitizer.stack-overflow:
  pattern: '^stack-overflow'
  title: 'The stack overflowed'
  cause: 'Either a function keeps calling itself, or a local array is far too large.'
  try: 'Check that each call moves closer to a case that ends the recursion.'

sanitizer.null-pointer:
  pattern: 'null pointer'
  title: 'This pointer is null'
  cause: 'The line uses a pointer that points to nothing.'
  try: 'Find out which input leaves it null, and check for that before using it.'

sanitizer.bad-address:
  pattern: '^(?:SEGV|BUS)'
  title: 'This line used an address that is not the program''s'
  cause: 'That is a segmentation fault.'
  try: 'Look for a pointer that was never set, or a missing `&` in `scanf`.'

sanitizer.overflow:
  pattern: '^signed integer overflow: (.+) cannot be represented in type ''(.+?)'''
  title: 'The number is too large for `${2}`'
  cause: '`${1}` does not fit in the type `${2}`.'
  try: 'Check whether the values should be this large; if so, use a wider type.'

sanitizer.zero-division:
  pattern: '^division by zero|^FPE'
  title: 'Division by zero'
  cause: 'The value on the right of `/` or `%` was 0 here.'
  try: 'Find out which input makes it so, and decide what should happen then.'

sanitizer.assertion:
  pattern: '[Aa]ssertion [`'']?(.+?)''? failed'
  title: 'An assertion failed'
  cause: '`${1}` had to be true here, and was not.'
  try: 'Print the values in it just before this line.'

sanitizer.exception-with-message:
  pattern: '^terminat\w+ .*?(?|instance of ''(.+?)'' +what\(\): +(.+)|of type (\S+): (.+))'
  title: 'Nothing caught the exception `${1}`'
  cause: 'It says: ${2}. It was thrown from this line, or from something that this line called.'
  try: 'Check the values passed here.'

sanitizer.exception:
  pattern: '^terminat\w+ .*?(?|instance of ''(.+?)''|of type (\S+?):?(?: |$))'
  title: 'Nothing caught the exception `${1}`'
  cause: 'It was thrown from this line, or from something that this line called.'
  try: 'Check the values passed here.'

sanitizer.abort:
  pattern: '^ABRT|^terminat'
  title: 'The program aborted'
  cause: 'Something on this line called `abort`.'
  try: 'The end of the output may say why.'

sanitizer.message:
  pattern: '(?s)(.*)'
  general: true
  title: '${1}'
  cause: 'The program did something here that C and C++ do not define, so it was stopped before it could give wrong results.'
  try: 'Check the values that this line uses.'
