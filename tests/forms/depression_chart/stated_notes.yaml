# Plain statements of each rule, which must not be sent to review.
- note: "Sertraline 100 mg daily. This is prescribed for panic disorder."
  drug: no
- note: "Severely depressed LV ejection fraction of 20%."
- note: "Discussed risks and benefits and started fluoxetine 20 mg for depression."
  diagnosis: yes
  drug: yes
- note: "Counseled about smoking and referred to psychiatry."
  referral: yes
- note: "Sertraline 50 mg daily; indication: PTSD."
  drug: no
- note: "PHQ 9/27."
  score: 9
- note: "Cardiac function remains depressed on echo."
- note: "Reason for visit: medication check.\nThe patient has major depressive disorder and has been taking sertraline 100 mg for depression with partial benefit. PHQ-9 is 11 today. Follow up in one month."
  diagnosis: yes
  drug: yes
  score: 11
- note: "Final diagnosis: major depressive disorder, severe."
  diagnosis: yes
- note: "PMH: CAD, CKD 3, depression, gout."
  diagnosis: yes
- note: "Her history is notable for recurrent major depression."
  diagnosis: yes
- note: "He was formally diagnosed with MDD in March."
  diagnosis: yes
- note: "No current or past depression."
  diagnosis: no
  symptoms: no
- note: "Patient specifically denies depressed mood."
  symptoms: no
- note: "Denies hopelessness or thoughts of self-harm."
  symptoms: no
- note: "She is not experiencing any depressive symptoms."
  symptoms: no
- note: "Venlafaxine XR 150 mg daily for panic disorder."
  drug: no
- note: "Continue nortriptyline for migraine prophylaxis."
  drug: no
- note: "Fluoxetine is being prescribed for PTSD symptoms."
  drug: no
- note: "Takes Wellbutrin daily."
  drug: unverified
- note: "Outpatient medications: warfarin 5 mg, mirtazapine 15 mg nightly."
  drug: unverified
- note: "Begin escitalopram 5 mg for major depressive disorder."
  diagnosis: yes
  drug: yes
- note: "Duloxetine for depression and chronic pain."
  diagnosis: yes
  drug: yes
- note: "I am referring him to psychiatry."
  referral: yes
- note: "Urgent psychiatry referral made."
  referral: yes
- note: "Patient is not interested in a psychiatry referral."
  referral: no
- note: "PHQ-9 result: 19."
  score: 19
- note: "PHQ score 21/27 at this visit."
  score: 21
- note: "Depression screening with PHQ-9 yielded a score of 7."
  score: 7
- note: "PHQ-9 was 8 at triage and 12 when repeated."
  score: 12
- note: "Prior PHQ-9 of 22 (11/15/2030). Not repeated today."
- note: "GAD-7 score is 15, PHQ-2 is 4."
- note: "PHQ-9 in the severe range per nursing."
- note: "Exercise test positive, with downsloping ST depression."
- note: "Minimally depressed nasal bone fracture."
- note: "Mildly depressed right ventricular function."
- note: "Patient on Saxenda complains of fatigue and reduced appetite."
- note: "Discharge Instructions:\nCall 911 if you have thoughts of suicide or feel hopeless."
- note: "Mother and sister both have depression."
- note: "Endorses sadness, anhedonia and fatigue."
  symptoms: yes
- note: "She reports that her mood has been low for several weeks."
  symptoms: yes
- note: "Patient expresses hopelessness about the future."
  symptoms: yes
- note: "Sore throat for 3 days. Rapid strep negative. Supportive care."
- note: "Diabetes follow-up. A1c 7.1. Feet intact. Feels fine overall."
- note: "Affect bright, mood euthymic."
  symptoms: no
- note: "Continues to have low mood despite therapy."
  symptoms: yes
- note: "PHQ-9 tallied by the MA: seventeen."
  score: 17
- note: "PHQ-9 13, unchanged."
  score: 13
- note: "Depression in remission."
  diagnosis: yes
- note: "Known case of major depressive disorder on fluoxetine."
  diagnosis: yes
  drug: yes
- note: "ROS: positive for depressed mood and insomnia."
  symptoms: yes
- note: "Denies depression. PHQ-9 = 1."
  diagnosis: no
  symptoms: no
  score: 1
- note: "Sertraline continued for anxiety; no depression."
  diagnosis: no
  symptoms: no
  drug: no
- note: "Currently prescribed desvenlafaxine 50 mg."
  drug: unverified
- note: "Plan: psychiatry referral, CBC, TSH."
  referral: yes
- note: "Passive suicidal ideation is present."
  symptoms: yes
- note: "Patient has lost interest in activities she used to enjoy."
  symptoms: yes
- note: "On Trulicity. Tired, but mood is good."
  symptoms: no
- note: "Chronic pain, on duloxetine."
  drug: no
- note: "Scored 25 on the PHQ-9."
  score: 25
- note: "No referral to psychiatry is planned."
  referral: no
- note: "CC: fatigue.\nHPI: 63-year-old woman who describes two months of depressed mood, early waking and loss of interest in church activities.\nAssessment: Major depressive disorder, single episode, moderate.\nPlan: Start mirtazapine 15 mg nightly for depression. Psychiatry referral placed. PHQ-9: 17."
  diagnosis: yes
  symptoms: yes
  referral: yes
  drug: yes
  score: 17
- note: "Working through her problem list: hypertension is controlled. Major depressive disorder is stable."
  diagnosis: yes
- note: "Diagnoses: 1) Migraine 2) Major depression"
  diagnosis: yes
- note: "The patient has a documented history of major depressive disorder."
  diagnosis: yes
- note: "Assessment: Persistent depressive disorder."
  diagnosis: yes
- note: "Patient has no depression or anxiety."
  diagnosis: no
  symptoms: no
- note: "She explicitly denies anhedonia and depressed mood."
  symptoms: no
- note: "No suicidal ideation, no hopelessness."
  symptoms: no
- note: "Does not report any sadness."
  symptoms: no
- note: "There is no indication of major depressive disorder."
  diagnosis: no
- note: "Citalopram 20 mg is taken for anxiety."
  drug: no
- note: "Duloxetine was prescribed for diabetic nerve pain."
  drug: no
- note: "Clomipramine 75 mg for OCD, continue."
  drug: no
- note: "She is currently taking paroxetine 30 mg every morning."
  drug: unverified
- note: "Active medications:\n- levothyroxine 75 mcg\n- escitalopram 10 mg\n- vitamin D"
  drug: unverified
- note: "We will start bupropion 150 mg for her depression."
  diagnosis: yes
  drug: yes
- note: "Sertraline dose increased to 150 mg for persistent depressive symptoms."
  symptoms: yes
  drug: yes
- note: "Refer to psychiatry for a second opinion."
  referral: yes
- note: "A psychiatry consult has been requested by the primary team."
  referral: yes
- note: "Patient agreed to a psychiatry referral."
  referral: yes
- note: "He declines referral to psychiatry at present."
  referral: no
- note: "Today's PHQ-9 is 15."
  score: 15
- note: "PHQ 12/27, moderate."
  score: 12
- note: "PHQ-9 screening score of 5."
  score: 5
- note: "Carried forward from 10/10/2030: PHQ-9 16."
- note: "PHQ-2 positive at 3. GAD-7 11."
- note: "PHQ-9 reviewed, described as moderate."
- note: "Troponin elevated with 1.5 mm ST depression in V5."
- note: "Depressed parietal fracture, managed conservatively."
- note: "Echocardiogram: globally depressed myocardial function."
- note: "She started Victoza in May and has noticed weight loss and tiredness."
- note: "Patient instructions: Contact us if you notice low mood or thoughts of self-harm."
- note: "FH: depression in maternal grandmother."
- note: "Patient complains of feeling sad and tearful every day."
  symptoms: yes
- note: "He describes anhedonia and feelings of worthlessness."
  symptoms: yes
- note: "Mood: depressed. Sleep: poor."
  symptoms: yes
- note: "Ankle sprain, improving. Continue ice and elevation. RTC prn."
- note: "Colonoscopy results reviewed. No polyps. Patient feels relieved."
- note: "Mood is euthymic and affect is full."
  symptoms: no
- note: "Notes ongoing sadness since her divorce."
  symptoms: yes
- note: "Borrowed one of her sister's Lexapro tablets."
- note: "Major depression, improving with therapy."
  diagnosis: yes
- note: "Patient is a 35-year-old male with MDD and asthma."
  diagnosis: yes
- note: "Reports low mood; denies suicidal ideation."
  symptoms: yes
- note: "Denies any feelings of depression. PHQ-9 total 0."
  diagnosis: no
  symptoms: no
  score: 0
- note: "Amitriptyline for tension headaches and insomnia."
  drug: no
- note: "Fluoxetine 20 mg PO daily."
  drug: unverified
- note: "Referral: Psychiatry."
  referral: yes
- note: "Significant anhedonia noted on interview."
  symptoms: yes
- note: "Depressed mood has worsened over the last two weeks."
  symptoms: yes
- note: "Wegovy was increased. Appetite is poor. Mood is normal."
  symptoms: no
- note: "Recurrent MDD, continue venlafaxine."
  diagnosis: yes
  drug: yes
- note: "Anxiety, treated with escitalopram."
  drug: no
- note: "Her score on the PHQ-9 was 20."
  score: 20
- note: "Psychiatry referral was not placed."
  referral: no
- note: "PHQ 8/27."
  score: 8
- note: "PHQ 15/27 today."
  score: 15
- note: "PHQ: 9"
  score: 9
- note: "PHQ 9 score 12."
  score: 12
- note: "PHQ-8: 14."
