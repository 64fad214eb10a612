# What people type for a word, and the word.
abt: about
bal: balance
emps: employees
hrs: hours
mat: maternity
mgr: manager
mgrs: managers
nite: night
ppl: people
req: request
ur: your
vac: vacation
vaca: vacation
yr: year
yrs: years
