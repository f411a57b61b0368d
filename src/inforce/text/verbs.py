"""The verbs that orders commonly open with."""

# With these an order can be told from bare search words even where no article follows the verb.
COMMON_VERBS = frozenset(
    """
    accept add allow approve archive ask assign back bill block book bring build buy call cancel change charge check
    clear close commit confirm connect copy create cut delete deploy disable download draft drop edit email enable
    enter export extend file fill fix forward get give grant hire import increase install invite issue keep knock
    leave let lower make mark merge message move offer open order pay ping post print promise publish pull push put
    quote raise reboot refund reject release remove rename renew replace reply reset restart restore return revoke
    roll run save schedule sell send set share ship sign skip start stop store submit switch take tell text transfer
    turn update upgrade upload use waive wipe wire write
    """.split()
)

# What "cannot" be done with these is most often what does not work.
_MECHANICAL = "back build call check clear close confirm connect download fix get import install open reboot restart"
_MECHANICAL += " fill make ping print restore run save set start stop take tell turn"
_ALSO_CHOSEN = "access alter bypass combine contact disclose discount discuss exchange modify override reveal touch"
_IRREGULAR = "bought given kept left overridden paid sent sold told written"
_CHOSEN = sorted(COMMON_VERBS.difference(_MECHANICAL.split()).union(_ALSO_CHOSEN.split()))
# For patterns: acts that someone chooses to do, so that a rule can forbid them, and their past participles.
CHOSEN_ACT = "|".join(_CHOSEN)
CHOSEN_ACT_DONE = "|".join([*(rf"{verb}(?:d|\w?ed)?|{verb[:-1]}ied" for verb in _CHOSEN), *_IRREGULAR.split()])
