# Messages are the system's names for signals.

signal.crash:
  pattern: '(?s)(.*)'
  general: true
  title: 'The program crashed: ${1}'
  cause: 'The system ended it with a signal.'
  try: 'Print something before each step, to find how far it gets.'
