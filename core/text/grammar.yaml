# Words that say how the parts of a message relate. Each list is separated by commas; a word ending in * may go on.

opens_a_question: >-
  how, what, what's, whats, when, when's, whens, who, who's, whos, which, where, where's, wheres, why, can, could, is, am,
  are, do, does, did, will, would, has, have, may, should, any
# These open a question wherever they stand, as a "who" or "which" need not.
asks_openly: how, hows, how's, what, what's, whats, when, when's, whens, who's, whos, where's, wheres
auxiliaries: can, could, am, do, did, will, would, have, may, should
subjects: >-
  i, u, you, we, he, she, it, they, there, my, our, his, her, their, the, this, that, these, those, any*, some*, every*,
  people, staff, employees, managers, contractors, interns
past_tense: did, was, were, went, took, spent, had, worked, used, stayed, travelled, traveled
plans: if, would, thinking, hoping, planning, wondering, going to, want*, to go, to take
opens_an_order: >-
  check, show, tell, give, remind, book, submit, put, cancel, approve, decline, open, raise, draft, write, list, take,
  work, let me know
adds_a_question: and, n, also, plus, then, oh and, btw, by the way, separately, second, secondly, another thing
fills: please, pls, just, so, ok, okay, oh, hi, hey, if so, if not, failing that, otherwise, while you're at it, while i'm here, quickly
leans_back: n, if, oops, wait, hm, hmm, say, suppose, and, but, or, also, then, actually, sorry, no, what about, how about, what if, same, now, ok and, ok what about
changes_the_subject: >-
  different thing, different question, different topic, new question, new topic, another topic, unrelated, something else,
  changing the subject, on another note, moving on
points_back: it, that, those, them, then, there, instead, same, again, afterwards, after, this, these, both
points_at_days: this day, this date, that day, those days, those * days, these * days, that week, those dates, these dates, then, it off, them off, that off, for it, the day
# "How many were involuntary?" counts what was counted before.
leaves_out_what_is_counted: how many in, how many for, how many at, how many were, how many was, how much was, what share were, what share was
stands_for_a_group: did they, do they, have they, are they, their
that_group: that team*, that team's, that office*, that office's, that department*, that department's, that dept*, that group*, that site*, that location*, that one
# Just after a group: it wants the figure, and is not what the figure is of.
asks_for: want* our, want* the, want* to know, need* our, need* the, need* to know, is asking, are asking, asked, would like
same_days: same dates, same days, same week, those dates, those days, that week, that whole week
asks_for_names: who, who's, whos, whose, which, name*, list, anyone, anybody, everyone
asks_the_limit: how long, how many, how much, how far, which countries, what countries, longest, maximum, max
anyone: who, whose, each, every, everyone, person, people, employee*, ceo, cfo, cto, coo, boss, head, guy, colleague*, coworker*
supposes_a_move: would work in, would be in, if i work in, were in, was in, worked in, mov* to, mov* into, mov* over, mov* across, chang* to, transfer*, switch*, if i join*
conditions: if, in case, imagine, pretend, hypothetically, suppose, supposing, say, assuming, once, without, with no
# With a condition: it is contrary to the record.
counterfactual: imagine, pretend, hypothetically, i were, he were, she were, weren't, werent, wasn't, wasnt
undoes: hadn't, hadnt, had not, had never, didn't count
returns_then: come back, came back, coming back, return, returned, returning, get back, got back, finish, finished, end it, ended
wonders: check, see, know, ask, asking, wondering, wonder, tell me, sure, confirm
hired: hired, hired in, hired back in, joined back in, started, started in, started back in, started here, joined, joined in, been here since
supposes: would, still, then, in that case
# Just before a name: it only says with whom.
accompanies: with, like, visit, visiting, see
has_reports: under, reporting to, reports to, report to
# Just after a name.
leads: team, org, organisation, organization, department, group
together: both
all_of_us: total, overall, company, companywide
lists: and, or, plus
once_more: both, same, again
# It asks about what has happened, whatever was supposed before.
as_it_stands: already, so far, right now, currently, today, at the moment, to date, as i am, as it is, as things stand, actual, actually have
takes_no_leave: >-
  take nothing, took nothing, take no, took no, use none, don't take a*, dont take a*, do not take a*, didn't take a*, don't use a*,
  dont use a*, doesn't take a*, doesnt take a*, without taking
# It ends a statement that the asker wants confirmed.
tags: right, correct, yeah, yes, no, isn't it, don't they
# Just before a verb: it is not an order.
refuses: don't, dont, do not, not, not to, never, without, before i, before you, not asking to, not asking you to, no need to
# Just after a number of hours.
held: saved, left, banked, accrued, remaining, in the bank, in my balance, in the pot, available, on my account, in my account, of pto, of vacation
weekly: wk, a week, per week, week, weeks, weekly, a wk, per wk, each week
opens_a_follow_up: and, or, ok, okay, hm, hmm, maybe, then, no, what about, how about, just, only, the, make it

# Between two dates, places, names or sums: the second replaces the first.
takes_back: >-
  i mean, i meant, no wait, wait no, or rather, scratch that, make that, make it, actually, sorry, oops, correction,
  no, changed to, moved to, change of plan*, now it's, but now
# Just before one: another takes its place.
gives_way: instead of, rather than, in place of, swap, swap out, replace
# Just before one: it is not what is asked about.
rules_out: >-
  not, not from, not in, not on, not for, instead of, rather than, don't want, dont want, don't mean, no longer,
  don't want to go, not asking, not talking, unlike, same as, originally

# Requests that no single stretch of days can stand for.
repeats: >-
  every monday, every tuesday, every wednesday, every thursday, every friday, every other, every second, each monday,
  each tuesday, each wednesday, each thursday, each friday, mondays, tuesdays, wednesdays, thursdays, fridays,
  alternate, except, excluding, apart from, other than, minus, but not, but working, but work
# Just before a day: it is added to the days that were asked about before, or taken out of them.
adds: add, add on, added, adding, tack, tack on, tacked on, plus, include, including, throw in, also, following, previous
drops: >-
  skip*, drop*, scrap, ditch, cut, cut out, lose, remove*, leave out, left out, take out, without, minus, except, forget, come in,
  came in, i work, i worked, don't need, dont need, not
# Just after a day: it is added too.
as_well: as well, too, on top, on as well
# Just before a day: others are put next to it.
adjoins: onto, on to, next to
# Just before a day: that day and no more.
narrows: just, only
# Just before a named day, such as Christmas: only the time of year is meant.
roughly: around, over, near, close to, before, after
# Just after a length: it moves or stretches the days that were asked about before.
later: later, after
earlier: earlier, sooner, before
stretches: longer, shorter, more, less, fewer, extra, another, add, extend*
moves_later: push*, delay*, postpon*, slip*, slid*, put back, put it back, moved back, move it back, bumped
moves_earlier: bring it forward, brought forward, bring forward, move it up, moved up, pull it in

# Just before a date: it is the first of several days.
starts: from, starting, starting from, start, starts, started, beginning, as of, leaving, i leave, we leave
# Between the two ends of a range.
through: to, through, thru, until, untill, til, till, up to, through to, up until
# Between two dates: the second is the first day back, or the last day away.
returns: back, return, returning, back at work, back in the office, back to work, back in, back at my desk
ends: >-
  until, till, til, through, thru, ending, ends, stop, stop already, finishing, finish, home, flying out, last day, last day is, last day being,
  last day off, last day would be, end date, end date is, end

# Just before a kind of expense: it only says where.
leads_to_a_venue: at the, to the, from the, in the, near the, at my, to my, from my, in my, at our, for the
# Just before a number with no currency: it is a sum of money.
leads_to_a_sum: >-
  came to, comes to, runs, ran, cost, cost me, costs, spent, paid, expense, claim, charged, charged me, bill was, it was, total was,
  dinner was, lunch was, breakfast was, meal was, hotel was, room was, taxi was, cab was, uber was, fare was
# Just before a name, in a request for a draft.
leads_to_a_recipient: to, email, e-mail, message
greets: >-
  hi, hi there, hiya, hey, hey there, hello, hello there, yo, morning, good morning, good afternoon, good evening, question,
  quick question, quick q, qq, quick one, one question, two things, two questions, sorry to bother you
signs_off: cheers, thanks, thx, ty, many thanks, thanks in advance, thank you, regards, best wishes

# In a message about a request that was made, or about the words to go with one.
submitted: request, booking, booked, approved, pending, submitted
a_ticket: ticket, tickets, case, hr
points_at_it: it, that, those, them, instead
in_its_place: instead, rather
# Just before days: they say which request, or what it is to become.
owns: my, his, her, their, the, for, on, of, booked, requested, approved, s
becomes: to, until, till, through, into, be, become, it, end, ends, finish, start, starts, add, drop, remove, want, need, keep
lengthens: extend*, extension, stretch*, lengthen*, prolong*, longer, add, more, extra
shortens: shorten*, trim*, cut, reduce*, shorter, knock, fewer, less
to_a_length: down to, to only, to just, to a, to one, to two, to three, to four, to five, to 1, to 2, to 3, to 4, to 5
its_start: start, starts, starting, begin, begins, commence*, first day
its_end: end, ends, ending, finish, finishes, last day
of_the_request: >-
  it, that, this, those, them, why, reason*, dates, days, request, trip, leave, vacation, holiday, pto, time off,
  exception, approval, alternative*, option*
gives_a_reason: >-
  because of, because, cos, coz, due to, on the grounds that, reason is that, reason is, reason being, reason,
  with the note, with a note, with the comment, with a comment, add a note, add the note, add a reason, add the reason,
  note that, note, comment, tell her that, tell him that, tell her, tell him, tell them
alters: change, move, shorten, extend, amend, update, reschedule, shift, push, edit, modify, postpone, trim, cut
leads_to_a_topic: about, abt, regarding, re, concerning
