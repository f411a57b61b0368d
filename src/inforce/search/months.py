"""The English months, for the patterns that find them. Babel's would be loaded by every question, for twelve words."""

MONTHS = tuple("january february march april may june july august september october november december".split())
SHORT_MONTHS = tuple(name[:3] for name in MONTHS)
# In ASCII, because ignoring case would let a dotless i or a long s through, which no look-up then finds.
MONTH = f"(?a:{'|'.join([*MONTHS, 'sept', *SHORT_MONTHS])})"
