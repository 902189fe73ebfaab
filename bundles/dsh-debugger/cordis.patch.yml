- insert:
    - id: dsh-debugger
      name: dsh-debugger
