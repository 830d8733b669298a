# The United States.
# en.yaml says what each list is for.

regions: >-
  alabama alaska arizona arkansas california colorado connecticut delaware districtofcolumbia florida georgia hawaii
  idaho illinois indiana iowa kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi
  missouri montana nebraska nevada newhampshire newjersey newmexico newyork northcarolina northdakota ohio oklahoma
  oregon pennsylvania rhodeisland southcarolina southdakota tennessee texas utah vermont virginia washington
  westvirginia wisconsin wyoming puertorico
us_state_codes: >-
  AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA
  RI SC SD TN TX UT VT VA WA WV WI WY PR
