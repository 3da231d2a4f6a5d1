strength:
  needs: strength|lift|gym|weights|core|equip|exercis|squat|s&c|dumbbell|condition|resist|stronger|bodyweight
  unless: [question, supposition]
  rules:
    lifting: "(strength [training|work|session|sessions|workout|workouts|day|days]|lifting|weights|weight training|gym [work|session|sessions|days])"
    how_often: "(once|twice|1x|2x|3x|(1|2|3|one|two|three) [time|times|day|days|session|sessions])"
    each_week: "((a|per|each|every) week|weekly)"
    take_up: "(i (do|also do|usually do)|[<want>] (add|include|plan|do|put in|start)|give me|i want|i would like|id like|can i (have|get|add)) [some]"
    lifted_with: "(at home|at the gym|in the gym|with weights|with dumbbells|with no equipment|without weights|body weight only|bodyweight only)"
    in_my_plan: "[(to|in|into|from) <the> (plan|week|training)]"
  sentences:
    /profile strength {how_often} {lifted_with}: |
      [<take_up>] <lifting> {how_often} <each_week> {lifted_with}
      <take_up> {how_often} <lifting> <each_week> {lifted_with}
    /profile strength {how_often}: |
      [<take_up>] <lifting> <in_my_plan> {how_often} <each_week> <in_my_plan>
      <take_up> {how_often} [of] <lifting> <each_week> <in_my_plan>
      <want> lift [weights] {how_often} <each_week>
    /profile strength once: |
      <take_up> a (<lifting> <each_week>|weekly <lifting>) <in_my_plan>
    /profile strength: |
      <take_up> <lifting> <in_my_plan>
    /profile strength none: |
      ([<want>] stop|no more|i dont want [any]) [the|my|all|all the] <lifting> [anymore|any more]
      [<want>] (remove|drop) [the|my|all|all the] <lifting> from <the> (plan|training)
    /profile equipment gym: |
      <i> [now] (joined|have|have access to|got|bought) (a gym|the gym|[some] (weights|dumbbells)|a barbell) [now]
    /profile equipment body weight: |
      i (have no|dont have [a|any]) (gym|weights|equipment) [anymore|any more]
  buttons:
    Set my strength sessions: /profile strength
    Set my equipment: /profile equipment
  examples: |
    add strength twice a week | can you put some strength work in my plan | i want to start lifting
    should i do strength training | give me a gym routine for running | i'd like a leg strength programme
    stop the strength sessions | only one gym session a week from now on | include weights in my week
    i have no equipment | i joined a gym | bodyweight exercises please | what exercises should a runner do
    plan some core work for me | i need s&c | can i get squats and lunges in the plan | no more lifting
    i bought dumbbells | make the strength a home workout | i want stronger legs | add resistance training
    my physio says to do strength work | two strength days please | less strength work | drop the gym stuff
    does lifting help my running | strength and conditioning plan | i cancelled my gym membership
    build in some conditioning | can the plan include the gym
