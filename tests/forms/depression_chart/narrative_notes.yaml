# Letters and dictated prose, wrapped as a printer would.
- note: |
    Dear Dr. Anand,
    Thank you for asking me to see this pleasant gentleman. Since his wife died last
    autumn he has felt low and has lost all interest in his allotment. He denies any
    thoughts of self-harm. I believe he has a moderate depressive episode and I have
    commenced mirtazapine 15 mg at night for this.
  diagnosis: yes
  symptoms: yes
  drug: yes
- note: |
    Her daughter reports that the patient has been tearful and withdrawn. The patient's
    late brother had major depression. I have asked our psychiatry colleagues to see her.
  symptoms: yes
  referral: "?"
- note: |
    She has no chest pain, no shortness of breath and no palpitations but does admit to
    feeling hopeless about the future.
  symptoms: yes
- note: |
    He does not have a history of depression, anxiety or substance use. He takes
    nortriptyline at bedtime, which was prescribed by neurology for tension headaches.
  diagnosis: no
  symptoms: no
  drug: no
- note: |
    We talked at length about the possible side effects of isotretinoin, including dry skin,
    mood changes, depression and suicidal ideation. She wishes to proceed.
- note: |
    Ms. Okoro is a 61-year-old woman with COPD, osteoporosis and depression who comes in
    because of a cough. Her medicines are tiotropium, alendronate and citalopram.
  diagnosis: yes
  drug: unverified
- note: |
    Her depression is well controlled on fluoxetine. Her back pain persists.
  diagnosis: yes
  drug: yes
- note: |
    He has chronic low back pain and takes naproxen, omeprazole and sertraline.
  drug: unverified
- note: |
    She scored 13 on the PHQ-9 and 6 on the GAD-7.
  score: 13
- note: |
    The Patient Health Questionnaire (PHQ-9) was administered. Her total score was
    twenty-two, in the severe range.
  score: 22
- note: |
    His PHQ-9 has improved from 17 to 9 since the dose was raised.
  score: 9!
- note: |
    At her visit on December 3, 2030 her PHQ-9 was 20. It was not repeated today.
- note: |
    The picture is suggestive of depression, although I cannot be sure until we have the
    thyroid results.
  symptoms: "?"
- note: |
    I do not think that he is depressed. There is no need for a psychiatry referral.
  symptoms: no
  referral: no
- note: |
    I recommended that she see a psychiatrist, and a referral has been placed.
  referral: yes
- note: |
    A referral to outpatient psychiatry was sent today for help with medication.
  referral: yes
- note: |
    I suggested a psychiatry referral but she is not interested at this time.
  referral: no
- note: |
    She cares for her husband, who has dementia and depression. She herself is coping well
    and her mood is good.
  symptoms: no
- note: |
    He was started on venlafaxine by his previous doctor. The reason is unclear to me.
  drug: unverified
- note: |
    Paroxetine was chosen to treat her hot flashes, and she has never been depressed.
  symptoms: no
  drug: no
- note: |
    Since starting Mounjaro she has lost 22 pounds, has little appetite, and is tired in the
    afternoons. She also says that she has been feeling sad and worthless.
  symptoms: yes
- note: |
    He has been tired for months and his appetite is poor. Labs are pending.
  symptoms: "?"
- note: |
    Radiographs show a lateral tibial plateau fracture with 4 mm of articular depression. There is
    a shallow depression in the skin over the old scar.
- note: |
    The left ventricular ejection fraction is severely depressed. Deep tendon reflexes are depressed.
- note: |
    Major depressive disorder was considered but has been ruled out.
  diagnosis: no
- note: |
    Major depressive disorder, single episode, in full remission. We will continue
    Zoloft 100 mg daily.
  diagnosis: yes
  drug: yes
- note: |
    She tried Celexa many years ago and is on no medication now.
  drug: no!
- note: |
    For her anxiety and depression, we will increase the Effexor to 150 mg. For her knee, ice.
  diagnosis: yes
  drug: yes
- note: |
    The patient is no longer feeling depressed and has not had suicidal thoughts.
  symptoms: no
- note: |
    If her mood worsens we could start an SSRI or refer her to psychiatry.
- note: |
    Riverside Family Practice
    14 Weir Lane

    February 27, 2031

    Re: Tomas Brandt, date of birth June 2, 1960

    I saw Mr. Brandt again after his fall of January 3, 2031.
  day: 2031-02-27
- note: |
    Mr. Brandt was seen in clinic today, April 8, 2031, for his shoulder. He had the repair on
    November 12, 2030 and will return on July 1, 2031.
  day: 2031-04-08
- note: |
    Mr. Brandt telephoned about his refill.

    Electronically signed by Ines Kaplan, MD on 03/18/2031 at 4:12 PM
  day: 2031-03-18
- note: |
    Mr. Brandt was last seen on 02/11/2031. His colonoscopy is booked for 05/05/2031.
  day: "?"
- note: |
    Name: Tomas Brandt Date of Birth: 06/02/1960 Date: 02/14/2031
    Injury Date: 01/01/2031
  day: 2031-02-14
