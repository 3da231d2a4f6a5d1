week:
  sentences:
    /week: |
      [<show>] [[<the>] (plan|schedule) for|on|left] [the rest of|rest of] <the> week[s] [plan|schedule]
      (what does|hows|how is|how does) <the> week [look|looking|going] [like]
      (week|weekly (plan|schedule|summary))
      what (did|have) i (miss|missed)
      [<show> on|what am i doing] (this|the) weekend
      how many (km|kms|miles|hours|runs|sessions) [are|is|do i have] (planned|left) [for] this week
      (what have i got|what do i have|<whats>) [on] (at the|this|for the) weekend
      <whats> (planned|on|left) for the rest of <the> week
  buttons:
    This week: /week
  examples: |
    what's this week look like | show my week | what's left this week | schedule for the week
    how's my week going | what's coming up | which days am i running | runs this week?
    what's on at the weekend | give me the week's overview | how many km are planned this week
    what do the next few days look like | weekly plan pls | how many sessions left | when is my rest day
    what have i got on this week | rest of the week | am i on track this week | my schedule
    lay out the week for me | what are my workouts this week | how much more do i have to run this week
    week view | this weeks runs | what's the week ahead look like from today | week pls
    what else is on this week | what's my weekend running | what's the plan this week | week's schedule
    send me this week | what does my week involve | overview of this week please
    which days do i run this week | what's left | how does the weekend look
    what's the total for this week's plan | upcoming runs | what's on the next few days

next_week:
  sentences:
    /nextweek: |
      [<show>] [[<the>] (plan|schedule) for|on] next week[s] [plan|schedule]
      (what does|hows|how does|what about) next week [look|looking] [like]
  buttons:
    Next week: /nextweek
  examples: |
    what's next week | show me next week | next week's plan | what am i doing next week | is next week harder
    week ahead | how many km next week | preview next week | what's the long run next week
    is next week a recovery week | nxt wk? | what's coming the week after this | schedule for next week please
    how does next week look | any intervals next week | what about next week | and next week?
    the following week | what's lined up for next week | how big is next week | next wk plan
    what runs do i have next week | can you send next week's schedule | will next week be easier
    what's in store next week

last_week:
  sentences:
    /week last: |
      how (was last week|did (last week go|i do last week))
      [<show>] last week[s] [summary]
  buttons:
    Last week: /week last
  examples: |
    how did last week go | last week's summary | recap last week | did i hit my targets last week
    review of the past week | how did i do last week | show last week | was last week good
    did i complete everything last week | weekly recap | how was my last week | summary of last week please
    did i do all my runs last week | last week review | what was last week like | how did the past 7 days go
    grade my last week
