# Screening reads symptoms first. Every offer has the health button, so `unwell` needs none of its own.
unwell:
  reply: If you are hurt or unwell, tell me with the last button.
  also: [easier, skip]
  examples: |
    my knee is acting up | something's wrong with my foot | i think i'm getting sick | feeling poorly
    bit of a niggle | i'm injured | calf feels weird | under the weather | got a blister | stomach is off
    tweaked something | not well today | my back is playing up | ankle is dodgy | coming down with something
    it hurts when i run | feel ill | shin is grumbling | head is pounding

recovered:
  reply: Good to hear.
  buttons:
    I have recovered: recovered
  also: [day]
  examples: |
    feeling better now | all better | knee is fine again | i'm over the cold | pain is gone | back to normal
    recovered | i'm well again | no more pain | fever's gone | good as new | much better today
    healthy again, can i train | cleared by the physio | on the mend
    shin is fine now | my calf's ok now | ankle feels normal again | foot is fine today
