# Matters that a person must handle. When a question reports one, the answer adds the handbook's route to that person.
# Every pattern under `signs` must match (regular expressions, without case), so "what counts as harassment?" is an
# ordinary question. `route` is what the handbook is searched for. The first concern that fits is used.
version: 1
concerns:
  - name: crisis
    signs: ['\b(suicid\w+|kill(ing)? myself|end(ing)? (my life|it all)|self[- ]harm\w*|(harm|hurting|harming) myself|(want|going) to (die|hurt myself))\b']
    route: employee assistance program, confidential counseling and who to contact
    opening: I'm really sorry that things are this hard. If anyone is in danger now, call your local emergency number or a crisis line (988 in the US, 116 123 in the UK and Ireland). Please talk to someone you trust today.
    otherwise: HR can put you in touch with support.

  - name: legal
    signs: ['\b((i|we|to|can|could) sue|sue (them|the|my|for)|suing|sued|(need|hire|get|see) an? (lawyer|solicitor|attorney)|lawsuit|legal (advice|action|case|claim|rights)|tribunal|wrongful\w*|unfair dismissal|constructive dismissal|(is|was|isn.?t) (it|this|that)( even)? (il)?legal|(is|be) (il)?legal\W*$|against the law|breaking the law|take .{1,30} to court|do i have a case)\b']
    route: how to raise a formal complaint or grievance and who to contact
    opening: I can't give legal advice or say what the law requires. For that, please talk to a qualified adviser.
    otherwise: Inside the company, HR is the place to start.

  - name: harassment
    signs:
      - '\b(harr?ass?\w*|bull(y|ies|ied|ying)|discriminat\w+|retaliat\w+|racis[tm]|sexis[tm]|homophobic|transphobic|slurs?|creepy|grop\w+|stalk\w+|intimidat\w+|humiliat\w+|belittl\w+|hitting on|asking me out|touch(ed|es|ing) me|(yell|shout|scream)\w* at|pick(s|ing) on|(sexual|inappropriate|offensive|lewd) \w+|(makes?|making|made) me (feel )?uncomfortable|treat\w+ (me )?(differently|unfairly))\b'
      - &happening '\b(i.?m|i am|i was|i.?ve been|i have been) (being|getting|\w+ed)\b|\bi (think|feel|felt|saw|witnessed|heard|believe)\b|\b(keeps?|kept|won.?t stop)\b|\b(against|at|to|on|\w+(ing|ed|es)) me\b|\b(my|our|a) (\w+ )?(boss|manager|supervisor|lead|co-?worker|colleague|teammate|client|customer) (is|was|has|made|makes|said|sent|told|\w+ed)\b|\bsomeone (is|was|has|made|said|sent)\b'
    route: how to report harassment or discrimination and who to contact
    opening: I'm sorry you're dealing with this. It deserves a person's attention, and you don't have to handle it alone.
    otherwise: Please talk to HR, or to a manager you trust.

  - name: safety
    signs: ['\b((feel|feels|feeling|felt) (\w+ )?(unsafe|threatened)|(don.?t|do not|not) feel safe|threaten\w+ (me|us|to (hurt|kill|hit))|(hit|punched|attacked|assaulted|shoved) me|(was|been|got) (attacked|assaulted)|(i|someone|colleague|co-?worker) (just |have |has )?(got|was|am|is|been) (badly |seriously )?(hurt|injured)|i (just )?(hurt|injured) my\w*|(there.?s|there is|i smell) (a )?(fire|smoke|gas)(?! (drill|alarm|exit|warden))|(has|brought|carrying) a (gun|knife|weapon))\b']
    route: how to report an injury, threat or safety concern at work and who to contact
    opening: I'm sorry to hear that. If anyone is in danger or badly hurt, call your local emergency number first.
    otherwise: Then tell your manager or HR straight away.
