label: Show what changed in the policy
offer: say what changed between two editions of a policy
tool: get_policy_changes
takes: [query]
or_policy: true
sure_from: 0.5

examples: |
  what changed in the learning policy
  What's new in the handbook?
  what changed?
  has the expenses policy changed
  any recent policy updates
  difference between the old and new leave policy
  compare version 1.3 and 1.4 of the learning policy
  did the learning budget change
  what's different in this year's handbook
  I've been away on leave for six months. Did any policies change while I was out?
  changelog for the remote work policy
  show me the revisions to the code of conduct
  what was updated in HR-LRN
  old vs new travel policy
  Kindly share the amendments made in the latest edition of the leave policy.
  wat changed in the pto rules
  didn't the training allowance used to be lower?
  what did the previous version say about carry-over
  has the notice period for vacation been revised
  summarise the changes in the new employee handbook
  We got an email saying that the security policy was updated. What's actually different?
  which clauses were added in the latest version
  was anything removed from the benefits policy
  redline of the parental leave policy against last year's
  how does the 2025 handbook differ from the 2023 one
  what are the policy changes for next year
  is the hotel cap the same as in the last edition
  did they change the rules on working abroad
  have the sick leave rules been updated recently
  which policies were revised
  what's been amended since version 2
  HR wants me to sign the updated handbook. Before I do, what did they alter?
  diff the two versions of the equipment policy
  policy updates
  is tuition assistance any different now than it was before
  what was the learning budget under the old policy
  did the new edition cut anything
  tell me what's changed since I last read the handbook
  new expense rules, whats different
  has anything in the grievance procedure changed since 2024
  list the changes between editions
  my colleague says the bereavement rules were rewritten, is that so and how
  what did v3 add
  version history of the time off policy
  were there any edits to the dress code section
  how has the remote work policy changed
  what's the difference between the current and the previous holiday policy
  did the number of learning days go up in the new policy
  I need to brief my team on the revised performance policy. What are the main changes?
  anything new in the onboarding policy
  are the meal limits different from the earlier version
  when the handbook was reissued what got changed
  show tracked changes for the safety policy
  what is changing in the leave policy from January
  pls tell what all modifications are there in revised travel policy
  is the new handbook stricter than the old one
  did HR update the rules on overtime
  what's in the new version that wasn't in the old
  compare the last two editions of the pay policy
  has the policy on conferences always been like this or did it change
  latest amendments to company policies
  Have any rules changed lately?
  before and after of the expenses policy update
  which sections of the handbook are new

counter_examples:
  policy: |
    how do I change my benefits
    can I change my working hours
    who can change a policy
    how often are the policies reviewed
    will I be told when a policy changes
    what is the difference between sick leave and medical leave
    what's the difference between hybrid and remote
    does my allowance change after three years
    what happens if my travel plans change
    when can I get a new laptop
    what is the policy for new hires
    what changes when I pass probation
    what counts as a qualifying life change
    can I keep my old laptop
    how do I update my tax withholding
    what does the current expenses policy say about taxis
    compare the two dental plans
  figures: |
    how has headcount changed since last year
    what changed in attrition between 2024 and 2025
    compare engagement this year with last year
  list_documents: |
    list the policies with their versions
  other_task: |
    update my bank details
