"""Print what each job gives for four seeds, on as many threads as the argument says, all with one new context."""

import sys
from concurrent.futures import ThreadPoolExecutor

from workload import JOBS, new_context

sys.setswitchinterval(1e-5)
context = new_context(retain_names=True)
# Neighbours start different jobs, so that threads race both for one dialect and for dialects that import each other.
tasks = [(job, seed) for first in (2, 4) for job in JOBS for seed in (first, first + 1)]
with ThreadPoolExecutor(int(sys.argv[1])) as pool:
    for result in pool.map(lambda task: task[0](context, task[1]), tasks):
        print(ascii(result))
