suggestions:
  sentences:
    /suggestions: |
      [any|<show> my] suggestions
  buttons:
    Suggestions for my plan: /suggestions
  examples: |
    any suggestions | should i change anything | what do you recommend | anything i should adjust
    pending changes? | any advice for me | do you suggest any tweaks | what did you propose
