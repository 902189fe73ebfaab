- insert:
    - id: trouble
      name: dsh-trouble
