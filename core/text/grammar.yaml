# Words that say how the parts of a message relate. Each list is separated by commas; a word ending in * may go on.

# A new clause starts here, besides at punctuation.
joins_clauses: >-
  but, so, because, since, cos, cause, whether, if, although, though, while, whereas, and i, and i'm, and im, and i'd,
  and my, and he, and she, and we, and can, and could, and would, and now, and honestly, can i, could i, am i, may i
opens_a_question: >-
  how, what, what's, whats, when, who, which, where, can, could, is, am, are, do, does, will, would, has, have, may
opens_a_follow_up: and, or, ok, okay, hm, hmm, maybe, then, no, what about, how about, just, only, the, make it
opens_an_order: check, show, tell, give, remind

# Between two dates, places, names or sums: the second replaces the first.
takes_back: >-
  i mean, i meant, no wait, wait no, or rather, scratch that, make that, make it, actually, sorry, oops, correction,
  no, changed to, moved to, change of plan*, now it's, but now
# Just before one: it is not what is asked about.
rules_out: >-
  not, not from, not in, not on, not for, instead of, rather than, don't want, dont want, don't mean, no longer,
  don't want to go, not fully, unlike, same as, originally
# Just before one: it is background.
leads_to_background: >-
  today is, today's, it's now, if i ask, cap is, limit is, allowance is, max is, maximum is, cap of, limit of, live in,
  lives in, living in, based in, i'm from, im from, am from, is from, born in, citizen of, passport from, flying from,
  client in, team in, started, started in, started on, started here in, started back in, joined, joined in, joined on,
  joined last, hired in, hired on, my first, i had, been here, been here since, been here for, been with the company, been with us,
  here since, only do, i work, i do, he has, she has, i have, i've got, ive got, i only have, balance is, balance of
follows_background: saved, left, banked, remaining, accrued, of service, a week, per week, notice, pregnant, old, limit, allowance, rule
# A clause with one of these tells what has already happened.
tells_history: >-
  was off, was out, was away, was in, were in, took, already, worked, spent, went, did a, last time, had off, used up,
  i used, ago
# Just before a name: someone else is the subject.
leads_to_a_bystander: with, like, as, from, visit, see, visiting

# Just before a leader's name, as in "Maya on Priya's team".
leads_to_a_team: "on, in, from"

# Requests that no single stretch of days can stand for.
repeats: >-
  every monday, every tuesday, every wednesday, every thursday, every friday, every other, every second, each monday,
  each tuesday, each wednesday, each thursday, each friday, mondays, tuesdays, wednesdays, thursdays, fridays,
  alternate, except, excluding, apart from, other than, minus, but not, but working, but work
# Just before a day: it is added to others, or counted from them.
adds: add, add on, adding, tack on, plus, following, previous
# Just before a day: that day and no more.
narrows: just, only
# Just before a named day, such as Christmas: only the time of year is meant.
roughly: around, over, near, close to, before, after
# Just after a length: it moves or stretches the days that were asked about before.
later: later, after
earlier: earlier, sooner, before
stretches: longer, shorter, more, less, fewer, extra, another, add, extend*
moves_later: push it, push that, push it back, push back, delay*, postpone*

# Just before a date: it is the first of several days.
starts: from, starting, starting from, start, starts, started, beginning, as of, leaving
# Between the two ends of a range.
through: to, through, thru, until, untill, til, till, up to, through to, up until
# Between two dates: the second is the first day back, or the last day away.
returns: back, return, returning, back at work, back in the office, back to work, back in, back at my desk
ends: >-
  until, till, til, through, ending, ends, finishing, finish, home, flying out, last day, last day is, last day being,
  last day off, last day would be, end date, end date is, end

# Just before a kind of expense: it only says where.
leads_to_a_venue: at the, to the, from the, in the, near the, at my, to my, from my, in my, at our, for the
# Just before a number with no currency: it is a sum of money.
leads_to_a_sum: >-
  came to, cost, cost me, costs, spent, paid, expense, claim, charged, charged me, bill was, it was, total was,
  dinner was, lunch was, breakfast was, meal was, hotel was, room was, taxi was, cab was, uber was, fare was
# Just before a name, in a request for a draft.
leads_to_a_recipient: to, email, e-mail, message
