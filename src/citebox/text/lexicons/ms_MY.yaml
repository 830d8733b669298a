# Malaysia.
# en.yaml says what each list is for.

name_particles: bin binti
legal_forms: sdn bhd berhad sb plt
clear_legal_forms: sdn bhd
joined_legal_forms: sdnbhd
name_abbreviations: sdn bhd
trades: restoran kedai syarikat perniagaan farmasi pasaraya
street_words: jalan jln jl lorong lebuh persiaran taman tmn bandar kampung kawasan seksyen batu wisma bangunan tingkat
street_prefixes: jalan
contact_words: hp careline roc sst
non_us_money_words:
  - RM
