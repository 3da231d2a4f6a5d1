memory:
  sentences:
    /memory: |
      what do you (remember|know) [about me]
      [<show>] [my|your] (memory|memories)
  buttons:
    What you remember of me: /memory
  examples: |
    what do you know about me | what have you remembered | show my notes | do you remember what i told you
    forget what i said | what did i tell you about my shoes | list your memories
    what have you saved about me
