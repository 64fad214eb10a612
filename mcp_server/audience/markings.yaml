# What suggests that an uploaded document is not for everyone. Each is a regular expression for whole words, in small
# letters. It only fills in a form, which a person then checks.
#   stated    in the name, the title, the first lines, or a sentence of the opening about the document itself
#   marked    in the name or the title, or as a short one of the first lines: in a sentence it is an everyday word
#   subjects  in the name or the title, unless that also calls the document a policy
format: 1
readers:
  - roles: [hr, manager]
    stated: ["(managers?|supervisors?|leadership)( and hr)?( use| eyes)? only", "only for (line |people )?managers"]
    marked: ["for (line |people )?(managers|supervisors)", "(manager|supervisor)(s|'s|s')? (guide|handbook|toolkit|playbook|briefing|manual)"]
  - roles: [hr]
    stated:
      - (hr|human resources|people team)( staff| team)?( use| eyes| internal)? only
      - (only for|restricted to) (the )?(hr|human resources|people team)
      - not (to be |be )?(shared?|circulated?|distributed?) (with|to) (other )?(employees|staff)
    marked: ["confidential(?! (information|data|reporting|helpline|hotline))", "restricted(?! stock)", "embargoed", "do not (distribute|circulate|share|forward)", "not for (distribution|circulation)"]
    subjects: ["restructuring", "reorgani[sz]ation", "lay ?offs?", "redundancies", "redundancy (plan|list|proposal)", "reduction in force", "succession", "investigation", "casework", "(salary|pay) (bands|ranges)"]
policy: [policy, policies, procedure, procedures, faq]
itself: ["th(is|ese) (\\w+ )?(policy|policies|handbook|document|paper|supplement|guide|manual|memo|note|plan|procedure|addendum)"]
# A sentence of the opening that says whom the document covers, and words that turn it round.
scope: ["appl(y|ies) (only )?to", "covers", "is for", "(employees|staff|people|everyone|colleagues) (based |employed |working )?(in|at)"]
exception: ["not", "except", "outside", "other than", "excluding", "including", "all (our )?(offices|countries|locations)", "wherever", "worldwide"]
