<?xml version="1.0"?>
<opencv_storage>
  <cascade type_id="opencv-cascade-classifier">
    <stageType>BOOST</stageType>
    <featureType>HAAR</featureType>
    <height>20</height>
    <width>30</width>
    <stageParams>
      <maxWeakCount>90</maxWeakCount>
    </stageParams>
    <featureParams>
      <maxCatCount>0</maxCatCount>
    </featureParams>
    <stageNum>16</stageNum>
    <stages>
      <_>
        <maxWeakCount>9</maxWeakCount>
        <stageThreshold>-1.4944287538528442</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 0 -0.17990435659885406</internalNodes>
            <leafValues>0.5622749924659729 -0.7029703259468079</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 1 0.01241766382008791</internalNodes>
            <leafValues>-0.6029766201972961 0.5120174288749695</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 2 -0.007906732149422169</internalNodes>
            <leafValues>0.4743538796901703 -0.42151886224746704</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 3 0.11111614853143692</internalNodes>
            <leafValues>-0.20333848893642426 0.7641829252243042</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 4 -0.3851070702075958</internalNodes>
            <leafValues>0.7564508318901062 -0.18573921918869019</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 5 -0.10538783669471741</internalNodes>
            <leafValues>0.613379716873169 -0.18459658324718475</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 6 -0.03750378638505936</internalNodes>
            <leafValues>-0.873481273651123 0.14523229002952576</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 7 -0.0016534306341782212</internalNodes>
            <leafValues>0.40524572134017944 -0.28743743896484375</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 8 0.0106938686221838</internalNodes>
            <leafValues>0.1510402113199234 -0.788597822189331</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>13</maxWeakCount>
        <stageThreshold>-1.5734726190567017</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 9 -0.21180656552314758</internalNodes>
            <leafValues>0.5179652571678162 -0.5085216164588928</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 10 0.03901105374097824</internalNodes>
            <leafValues>-0.43850481510162354 0.49594372510910034</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 11 -0.022101743146777153</internalNodes>
            <leafValues>0.4381083548069 -0.3977750837802887</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 12 0.6907867193222046</internalNodes>
            <leafValues>-0.20490874350070953 0.6502833366394043</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 13 0.02287480980157852</internalNodes>
            <leafValues>-0.2513597905635834 0.5400442481040955</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 14 0.014361947774887085</internalNodes>
            <leafValues>0.19794170558452606 -0.6608734726905823</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 15 -0.044848572462797165</internalNodes>
            <leafValues>0.4696454107761383 -0.2221173644065857</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 16 0.023440267890691757</internalNodes>
            <leafValues>-0.19665871560573578 0.47830212116241455</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 17 0.018416792154312134</internalNodes>
            <leafValues>0.15737348794937134 -0.6283559203147888</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 18 -0.2700623869895935</internalNodes>
            <leafValues>0.6090042591094971 -0.2119486927986145</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 19 -0.008802785538136959</internalNodes>
            <leafValues>0.37548601627349854 -0.33119574189186096</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 20 0.07828306406736374</internalNodes>
            <leafValues>-0.131352037191391 0.5744828581809998</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 21 0.004011789336800575</internalNodes>
            <leafValues>-0.24457529187202454 0.38466063141822815</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>16</maxWeakCount>
        <stageThreshold>-1.4690062999725342</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 22 0.005784628447145224</internalNodes>
            <leafValues>-0.5048566460609436 0.3687489330768585</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 23 -0.016879385337233543</internalNodes>
            <leafValues>0.4044319689273834 -0.528468668460846</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 24 -0.14201299846172333</internalNodes>
            <leafValues>0.2542992830276489 -0.583346426486969</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 25 0.5858781933784485</internalNodes>
            <leafValues>-0.2329297959804535 0.6043246984481812</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 26 -0.021208731457591057</internalNodes>
            <leafValues>0.3972344398498535 -0.3244037926197052</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 27 0.01453228760510683</internalNodes>
            <leafValues>0.14416399598121643 -0.6103711128234863</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 28 -0.2458367794752121</internalNodes>
            <leafValues>0.8123326897621155 -0.13996192812919617</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 29 0.02268245816230774</internalNodes>
            <leafValues>0.14596819877624512 -0.6654651165008545</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 30 -0.002737801056355238</internalNodes>
            <leafValues>0.4290582537651062 -0.20740491151809692</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 31 -0.021502003073692322</internalNodes>
            <leafValues>0.3493347465991974 -0.3342665433883667</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 32 0.01830422878265381</internalNodes>
            <leafValues>0.08994533121585846 -0.8353517055511475</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 33 0.025872424244880676</internalNodes>
            <leafValues>-0.2036547064781189 0.38579443097114563</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 34 -0.09585127979516983</internalNodes>
            <leafValues>0.6482973098754883 -0.151851624250412</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 35 -0.015533365309238434</internalNodes>
            <leafValues>-0.5740229487419128 0.15536601841449738</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 36 -0.01202315278351307</internalNodes>
            <leafValues>-0.6147772073745728 0.09842885285615921</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 4 -0.3398534655570984</internalNodes>
            <leafValues>0.43401893973350525 -0.21169809997081757</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>24</maxWeakCount>
        <stageThreshold>-1.6947659254074097</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 37 -0.03167324513196945</internalNodes>
            <leafValues>0.3396243155002594 -0.44463688135147095</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 38 0.007705213502049446</internalNodes>
            <leafValues>-0.44210413098335266 0.3478884696960449</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 39 -0.03099801205098629</internalNodes>
            <leafValues>0.46105852723121643 -0.28581711649894714</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 40 -0.04806351661682129</internalNodes>
            <leafValues>0.45698878169059753 -0.2557935416698456</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 41 -0.09941300749778748</internalNodes>
            <leafValues>0.5489056706428528 -0.1833580732345581</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 42 -0.3383113443851471</internalNodes>
            <leafValues>0.5219972729682922 -0.1709246039390564</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 43 0.03644976019859314</internalNodes>
            <leafValues>-0.15067246556282043 0.6081944704055786</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 44 -0.08915175497531891</internalNodes>
            <leafValues>0.33318427205085754 -0.24293909966945648</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 45 -0.028211748227477074</internalNodes>
            <leafValues>0.590957522392273 -0.12110055238008499</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 46 0.3388001620769501</internalNodes>
            <leafValues>-0.12311244010925293 0.5192302465438843</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 47 0.03920878469944</internalNodes>
            <leafValues>-0.23334695398807526 0.4257963299751282</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 48 0.023687494918704033</internalNodes>
            <leafValues>0.14186085760593414 -0.6614481210708618</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 49 -0.000738646718673408</internalNodes>
            <leafValues>0.3138497471809387 -0.22418013215065002</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 50 -0.03350241854786873</internalNodes>
            <leafValues>0.6268095970153809 -0.13502025604248047</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 51 0.002657855860888958</internalNodes>
            <leafValues>-0.22000187635421753 0.3041759729385376</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 52 0.011301842518150806</internalNodes>
            <leafValues>0.10498195141553879 -0.688962996006012</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 53 0.005431750323623419</internalNodes>
            <leafValues>-0.20470893383026123 0.3504244089126587</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 54 0.01883396878838539</internalNodes>
            <leafValues>0.08892714977264404 -0.7735825777053833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 55 0.001800644095055759</internalNodes>
            <leafValues>0.08335339277982712 -0.6395255923271179</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 56 -0.002095843432471156</internalNodes>
            <leafValues>0.3589034080505371 -0.18370433151721954</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 57 0.005047502927482128</internalNodes>
            <leafValues>0.09134593605995178 -0.7070351243019104</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 58 0.07536289095878601</internalNodes>
            <leafValues>-0.09521748870611191 0.7037144303321838</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 59 0.02592829242348671</internalNodes>
            <leafValues>0.12556609511375427 -0.49773624539375305</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 60 -0.0013737680856138468</internalNodes>
            <leafValues>-0.6479832530021667 0.08150001615285873</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>23</maxWeakCount>
        <stageThreshold>-1.5575525760650635</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 61 -0.15294060111045837</internalNodes>
            <leafValues>0.5675675868988037 -0.2833583354949951</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 62 -0.007825588807463646</internalNodes>
            <leafValues>0.43078556656837463 -0.3388110101222992</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 63 0.08407885581254959</internalNodes>
            <leafValues>-0.3419477641582489 0.40279561281204224</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 64 -0.008523454889655113</internalNodes>
            <leafValues>0.3103208839893341 -0.36643823981285095</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 65 -0.048052698373794556</internalNodes>
            <leafValues>0.43656763434410095 -0.23373830318450928</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 66 0.008120695129036903</internalNodes>
            <leafValues>-0.2335272580385208 0.33837246894836426</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 67 0.13699232041835785</internalNodes>
            <leafValues>-0.22746697068214417 0.31855884194374084</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 68 -0.2887197434902191</internalNodes>
            <leafValues>0.3603256046772003 -0.21513071656227112</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 69 0.3294271230697632</internalNodes>
            <leafValues>-0.11769866943359375 0.5744798183441162</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 70 -0.0008789875428192317</internalNodes>
            <leafValues>0.3744319975376129 -0.20493680238723755</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 71 0.05055331438779831</internalNodes>
            <leafValues>-0.15109024941921234 0.5067644119262695</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 72 0.0005018336814828217</internalNodes>
            <leafValues>-0.30105072259902954 0.25574254989624023</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 73 0.0046035829000175</internalNodes>
            <leafValues>0.1510363519191742 -0.46625372767448425</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 74 -0.02121855318546295</internalNodes>
            <leafValues>0.4300561547279358 -0.15461859107017517</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 75 0.5837883353233337</internalNodes>
            <leafValues>-0.08613723516464233 0.6142414212226868</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 76 0.007060205098241568</internalNodes>
            <leafValues>0.08346240222454071 -0.879011332988739</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 77 -0.006192950997501612</internalNodes>
            <leafValues>-0.7643053531646729 0.07996473461389542</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 78 -0.005856193136423826</internalNodes>
            <leafValues>0.47964292764663696 -0.14693227410316467</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 79 0.019773172214627266</internalNodes>
            <leafValues>0.08156675845384598 -0.8593447208404541</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 80 -0.009554925374686718</internalNodes>
            <leafValues>0.44249698519706726 -0.14852239191532135</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 81 0.0016649514436721802</internalNodes>
            <leafValues>0.13811980187892914 -0.46934762597084045</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 82 -0.237813800573349</internalNodes>
            <leafValues>0.3916783630847931 -0.16247177124023438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 83 -0.08986320346593857</internalNodes>
            <leafValues>0.4729273319244385 -0.20018194615840912</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>28</maxWeakCount>
        <stageThreshold>-1.5420325994491577</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 84 -0.20867837965488434</internalNodes>
            <leafValues>0.5604832172393799 -0.24267393350601196</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 85 0.007903373800218105</internalNodes>
            <leafValues>-0.4435911476612091 0.23054827749729156</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 86 -0.011021696031093597</internalNodes>
            <leafValues>0.32722270488739014 -0.3266192674636841</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 87 0.00011055991490138695</internalNodes>
            <leafValues>-0.35432541370391846 0.26980262994766235</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 88 -0.062134407460689545</internalNodes>
            <leafValues>0.3045663833618164 -0.2554032504558563</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 89 0.027031494304537773</internalNodes>
            <leafValues>-0.2536107301712036 0.31370192766189575</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 34 -0.07580617815256119</internalNodes>
            <leafValues>0.4846043884754181 -0.141391322016716</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 90 -0.0008472595363855362</internalNodes>
            <leafValues>0.3066730201244354 -0.26337021589279175</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 91 0.030282478779554367</internalNodes>
            <leafValues>-0.126312717795372 0.5033489465713501</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 92 -0.33122074604034424</internalNodes>
            <leafValues>0.3295045495033264 -0.21275600790977478</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 93 0.02138245292007923</internalNodes>
            <leafValues>0.07986027002334595 -0.8513204455375671</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 94 -0.028285639360547066</internalNodes>
            <leafValues>0.5677794218063354 -0.14120909571647644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 95 -0.01624573953449726</internalNodes>
            <leafValues>-0.5488376021385193 0.12928588688373566</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 96 0.31740105152130127</internalNodes>
            <leafValues>-0.08906842768192291 0.6755852103233337</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 82 -0.2220962941646576</internalNodes>
            <leafValues>0.37517470121383667 -0.17958669364452362</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 97 0.25344568490982056</internalNodes>
            <leafValues>-0.20152735710144043 0.3375650644302368</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 98 -0.023470943793654442</internalNodes>
            <leafValues>0.4435872435569763 -0.1411830484867096</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 99 -0.01907062716782093</internalNodes>
            <leafValues>0.3138636648654938 -0.20321300625801086</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 100 0.023127231746912003</internalNodes>
            <leafValues>0.08058089017868042 -0.7639349102973938</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 101 0.04434148967266083</internalNodes>
            <leafValues>0.0632217600941658 -0.7590460181236267</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 102 -0.024917099624872208</internalNodes>
            <leafValues>0.46606332063674927 -0.1254805624485016</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 103 -0.030239533632993698</internalNodes>
            <leafValues>0.4630811810493469 -0.10947909206151962</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 104 -0.06793386489152908</internalNodes>
            <leafValues>0.4527326822280884 -0.09673324227333069</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 105 0.0003327886515762657</internalNodes>
            <leafValues>-0.23674362897872925 0.21216081082820892</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 106 0.0006055445410311222</internalNodes>
            <leafValues>0.12708881497383118 -0.40625256299972534</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 107 -0.0014559730188921094</internalNodes>
            <leafValues>-0.6950089931488037 0.0737706795334816</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 108 -0.10408502072095871</internalNodes>
            <leafValues>0.249949112534523 -0.19065026938915253</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 109 0.004555861931294203</internalNodes>
            <leafValues>0.14307181537151337 -0.35579732060432434</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>34</maxWeakCount>
        <stageThreshold>-1.686418890953064</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 110 -0.0015186035307124257</internalNodes>
            <leafValues>0.2976473569869995 -0.4654531478881836</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 111 0.017469335347414017</internalNodes>
            <leafValues>-0.42929235100746155 0.23364529013633728</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 112 -0.23338161408901215</internalNodes>
            <leafValues>0.6220182180404663 -0.15391817688941956</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 113 0.028589753434062004</internalNodes>
            <leafValues>-0.18095716834068298 0.43026208877563477</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 114 -0.032527778297662735</internalNodes>
            <leafValues>0.5201982855796814 -0.1423145979642868</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 115 -0.0013980381190776825</internalNodes>
            <leafValues>0.2606397867202759 -0.23493193089962006</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 116 -0.01126572024077177</internalNodes>
            <leafValues>0.27143940329551697 -0.22949546575546265</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 117 0.0034004291519522667</internalNodes>
            <leafValues>0.1003274992108345 -0.6094184517860413</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 118 -0.015380620956420898</internalNodes>
            <leafValues>-0.7012162804603577 0.07118876278400421</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 119 -0.14899857342243195</internalNodes>
            <leafValues>0.28447145223617554 -0.2228957861661911</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 120 0.04215709865093231</internalNodes>
            <leafValues>-0.15375788509845734 0.4097962975502014</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 121 -0.04633786901831627</internalNodes>
            <leafValues>0.38580867648124695 -0.16459935903549194</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 122 0.02699165605008602</internalNodes>
            <leafValues>0.12776827812194824 -0.6128422617912292</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 74 -0.025225242599844933</internalNodes>
            <leafValues>0.3901541829109192 -0.15995171666145325</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 123 0.005329326260834932</internalNodes>
            <leafValues>0.06809820979833603 -0.778991162776947</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 124 -0.039576999843120575</internalNodes>
            <leafValues>0.585312008857727 -0.09560897201299667</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 125 -0.0007616254151798785</internalNodes>
            <leafValues>0.3481239676475525 -0.15996557474136353</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 123 -0.007702041417360306</internalNodes>
            <leafValues>-0.7860687971115112 0.07006334513425827</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 126 -0.013684776611626148</internalNodes>
            <leafValues>0.23795711994171143 -0.1789139360189438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 127 0.012520724907517433</internalNodes>
            <leafValues>-0.17738215625286102 0.3583258390426636</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 128 -0.0010853339917957783</internalNodes>
            <leafValues>0.4216718375682831 -0.15122024714946747</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 129 0.022669807076454163</internalNodes>
            <leafValues>0.0922606959939003 -0.562901496887207</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 130 -0.018901504576206207</internalNodes>
            <leafValues>-0.7081351280212402 0.06936662644147873</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 131 -0.03337407112121582</internalNodes>
            <leafValues>-0.8491904735565186 0.041461579501628876</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 132 -0.0018004619050770998</internalNodes>
            <leafValues>-0.7814149856567383 0.05008264631032944</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 133 -0.006806401535868645</internalNodes>
            <leafValues>0.5214052200317383 -0.10414662957191467</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 134 0.04982556775212288</internalNodes>
            <leafValues>-0.08471903204917908 0.4585942029953003</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 135 -0.0023540875408798456</internalNodes>
            <leafValues>-0.7229784727096558 0.06776539981365204</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 136 0.006100265774875879</internalNodes>
            <leafValues>-0.2413722574710846 0.21623992919921875</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 137 -0.030439211055636406</internalNodes>
            <leafValues>-0.7418435215950012 0.06660089641809464</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 138 -0.003847252344712615</internalNodes>
            <leafValues>0.47451403737068176 -0.11226174980401993</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 139 -0.028674546629190445</internalNodes>
            <leafValues>0.24526479840278625 -0.1586235612630844</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 140 0.001128600095398724</internalNodes>
            <leafValues>-0.11728744208812714 0.4068054258823395</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 141 0.0024625107180327177</internalNodes>
            <leafValues>0.114754818379879 -0.41818684339523315</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>34</maxWeakCount>
        <stageThreshold>-1.5557206869125366</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 142 0.005866700317710638</internalNodes>
            <leafValues>-0.43673041462898254 0.2696102261543274</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 143 0.14633794128894806</internalNodes>
            <leafValues>-0.15926489233970642 0.5349000692367554</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 144 6.7432556534186e-05</internalNodes>
            <leafValues>-0.3652303218841553 0.28603315353393555</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 145 0.007242926862090826</internalNodes>
            <leafValues>-0.41524946689605713 0.18187877535820007</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 146 0.0029451630543917418</internalNodes>
            <leafValues>0.10267716646194458 -0.5482277274131775</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 30 -0.0016099887434393167</internalNodes>
            <leafValues>0.2582007050514221 -0.2403830587863922</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 147 -0.04581783339381218</internalNodes>
            <leafValues>0.4031059443950653 -0.162459596991539</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 148 -0.12031745910644531</internalNodes>
            <leafValues>0.26583370566368103 -0.311937540769577</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 149 0.0018991377437487245</internalNodes>
            <leafValues>0.07395514100790024 -0.8112856149673462</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 150 -0.025285659357905388</internalNodes>
            <leafValues>0.3600900173187256 -0.166921004652977</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 151 -0.046786922961473465</internalNodes>
            <leafValues>0.27759790420532227 -0.21090808510780334</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 152 0.00020683523325715214</internalNodes>
            <leafValues>-0.2252972424030304 0.2830561697483063</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 153 0.028086049482226372</internalNodes>
            <leafValues>-0.09197575598955154 0.6082209944725037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 154 -0.11669223755598068</internalNodes>
            <leafValues>0.3514457941055298 -0.1752188354730606</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 155 0.10683073848485947</internalNodes>
            <leafValues>-0.10330948233604431 0.5548180937767029</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 156 -0.012205960229039192</internalNodes>
            <leafValues>-0.832833468914032 0.0711851418018341</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 157 -0.0070029813796281815</internalNodes>
            <leafValues>-0.6728537082672119 0.07504766434431076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 158 -0.010491140186786652</internalNodes>
            <leafValues>-0.6174667477607727 0.061473507434129715</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 159 3.470918454695493e-05</internalNodes>
            <leafValues>-0.2445632815361023 0.21065671741962433</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 160 -0.0710945650935173</internalNodes>
            <leafValues>-0.7986146807670593 0.061146628111600876</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 161 -0.3128757178783417</internalNodes>
            <leafValues>0.42513221502304077 -0.12240967899560928</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 162 -0.07547776401042938</internalNodes>
            <leafValues>0.3527536988258362 -0.12745390832424164</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 163 -0.021347131580114365</internalNodes>
            <leafValues>0.3647047281265259 -0.12486247718334198</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 164 -0.012444833293557167</internalNodes>
            <leafValues>0.17871077358722687 -0.2673117518424988</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 165 0.0003792804782278836</internalNodes>
            <leafValues>0.08924248814582825 -0.5408191680908203</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 166 -0.010573359206318855</internalNodes>
            <leafValues>0.3746912181377411 -0.1530621349811554</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 167 0.016214367002248764</internalNodes>
            <leafValues>-0.1301901787519455 0.4183610677719116</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 168 -0.06774849444627762</internalNodes>
            <leafValues>0.3373192846775055 -0.14947707951068878</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 169 0.024995572865009308</internalNodes>
            <leafValues>-0.11562331020832062 0.45615512132644653</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 170 0.010992576368153095</internalNodes>
            <leafValues>0.05724853277206421 -0.8362308144569397</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 171 -0.017201440408825874</internalNodes>
            <leafValues>0.29026976227760315 -0.15680336952209473</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 172 -0.04638800770044327</internalNodes>
            <leafValues>-0.6827372312545776 0.0650167316198349</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 173 0.024074815213680267</internalNodes>
            <leafValues>0.05349916219711304 -0.7075985074043274</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 174 0.0006851625512354076</internalNodes>
            <leafValues>-0.26809999346733093 0.17364051938056946</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>37</maxWeakCount>
        <stageThreshold>-1.50193452835083</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 175 0.00048155325930565596</internalNodes>
            <leafValues>-0.41642460227012634 0.2538226246833801</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 176 -0.1468193233013153</internalNodes>
            <leafValues>0.5655213594436646 -0.1718222051858902</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 177 0.0002496821398381144</internalNodes>
            <leafValues>-0.23190732300281525 0.3219292461872101</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 178 -0.07279542833566666</internalNodes>
            <leafValues>0.48447394371032715 -0.11553744226694107</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 179 -0.0016359452856704593</internalNodes>
            <leafValues>0.1983729600906372 -0.30500009655952454</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 180 0.07473278045654297</internalNodes>
            <leafValues>-0.22720342874526978 0.2642616331577301</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 181 0.0023117049131542444</internalNodes>
            <leafValues>-0.2315077930688858 0.2694939076900482</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 182 -0.03248085826635361</internalNodes>
            <leafValues>0.4879660904407501 -0.11518406867980957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 183 -0.11019865423440933</internalNodes>
            <leafValues>0.5115072727203369 -0.11646035313606262</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 184 -0.0004543418763205409</internalNodes>
            <leafValues>0.24299152195453644 -0.2726498544216156</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 185 0.00316285016015172</internalNodes>
            <leafValues>-0.3284263014793396 0.136738121509552</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 186 0.0016214417992159724</internalNodes>
            <leafValues>0.11004462838172913 -0.4012546241283417</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 187 -0.02247966080904007</internalNodes>
            <leafValues>-0.679745078086853 0.0630541518330574</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 188 -0.0115989800542593</internalNodes>
            <leafValues>-0.6657138466835022 0.06806131452322006</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 189 0.02219787985086441</internalNodes>
            <leafValues>0.07544121146202087 -0.5990157723426819</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 190 -0.20055006444454193</internalNodes>
            <leafValues>0.26640626788139343 -0.20715130865573883</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 191 0.021640587598085403</internalNodes>
            <leafValues>-0.11001132428646088 0.5231917500495911</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 192 -0.045126911252737045</internalNodes>
            <leafValues>0.3105332851409912 -0.17946594953536987</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 193 -0.0032821744680404663</internalNodes>
            <leafValues>0.1732528656721115 -0.24873434007167816</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 194 0.001155831734649837</internalNodes>
            <leafValues>0.08930004388093948 -0.5093826651573181</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 195 -0.016371216624975204</internalNodes>
            <leafValues>0.37883391976356506 -0.12535060942173004</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 196 0.013605381362140179</internalNodes>
            <leafValues>0.06653094291687012 -0.6642380356788635</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 197 -0.008938158862292767</internalNodes>
            <leafValues>0.28308960795402527 -0.15269187092781067</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 198 -0.018960190936923027</internalNodes>
            <leafValues>0.36789828538894653 -0.14578962326049805</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 199 0.02547079510986805</internalNodes>
            <leafValues>-0.11869744211435318 0.4118344187736511</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 200 -0.02310277335345745</internalNodes>
            <leafValues>-0.6652758121490479 0.06544899195432663</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 201 -0.00290461047552526</internalNodes>
            <leafValues>-0.692151665687561 0.05161689594388008</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 202 -1.4410753465199377e-05</internalNodes>
            <leafValues>0.16390806436538696 -0.26315784454345703</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 203 -0.0076214103028178215</internalNodes>
            <leafValues>0.49464720487594604 -0.11719496548175812</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 204 0.0019617790821939707</internalNodes>
            <leafValues>-0.09539712220430374 0.42985108494758606</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 205 -0.17961832880973816</internalNodes>
            <leafValues>0.312160462141037 -0.20304958522319794</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 206 0.0014344421215355396</internalNodes>
            <leafValues>-0.10734879225492477 0.36769989132881165</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 207 -0.12600161135196686</internalNodes>
            <leafValues>-0.7759351134300232 0.06247815862298012</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 208 -0.005748353898525238</internalNodes>
            <leafValues>-0.597943127155304 0.05232548713684082</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 209 -0.0454598106443882</internalNodes>
            <leafValues>-0.8139294981956482 0.040880367159843445</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 210 0.04633045196533203</internalNodes>
            <leafValues>-0.07185200601816177 0.6166924834251404</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 211 -0.053094249218702316</internalNodes>
            <leafValues>-0.8283101916313171 0.0448252335190773</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>55</maxWeakCount>
        <stageThreshold>-1.877689003944397</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 212 -0.1421528458595276</internalNodes>
            <leafValues>0.32260948419570923 -0.26140478253364563</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 213 -0.003365791868418455</internalNodes>
            <leafValues>0.24180974066257477 -0.427275151014328</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 214 0.003011576598510146</internalNodes>
            <leafValues>-0.2704041004180908 0.2703952491283417</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 215 -0.11810261011123657</internalNodes>
            <leafValues>0.5141893625259399 -0.08701395988464355</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 216 0.003313658060505986</internalNodes>
            <leafValues>-0.2828070819377899 0.2698824107646942</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 217 0.002858884632587433</internalNodes>
            <leafValues>-0.40376418828964233 0.1688787192106247</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 218 -0.00043771983473561704</internalNodes>
            <leafValues>0.23713070154190063 -0.2625146508216858</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 219 0.011693347245454788</internalNodes>
            <leafValues>-0.13473159074783325 0.3684150278568268</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 220 -0.018642764538526535</internalNodes>
            <leafValues>0.22192513942718506 -0.23591335117816925</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 221 0.05019548535346985</internalNodes>
            <leafValues>-0.0834980383515358 0.5556466579437256</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 222 -0.12673823535442352</internalNodes>
            <leafValues>0.5302825570106506 -0.07762467116117477</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 223 0.003446453483775258</internalNodes>
            <leafValues>0.07100708037614822 -0.685183584690094</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 224 -0.00025062495842576027</internalNodes>
            <leafValues>0.23354074358940125 -0.2535155117511749</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 225 0.1354369968175888</internalNodes>
            <leafValues>-0.06842419505119324 0.6510103344917297</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 226 -0.11665040999650955</internalNodes>
            <leafValues>0.2883685231208801 -0.18246209621429443</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 227 0.005098374560475349</internalNodes>
            <leafValues>0.06708202511072159 -0.7005197405815125</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 228 0.015905454754829407</internalNodes>
            <leafValues>0.04190957918763161 -0.8329708576202393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 229 0.0005105857271701097</internalNodes>
            <leafValues>-0.14500881731510162 0.33295661211013794</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 230 0.009698591195046902</internalNodes>
            <leafValues>-0.07390894740819931 0.5005741119384766</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 231 7.030677079455927e-05</internalNodes>
            <leafValues>-0.2011818289756775 0.21004034578800201</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 232 -0.06048966944217682</internalNodes>
            <leafValues>0.3184487521648407 -0.11678886413574219</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 233 -0.0021327557042241096</internalNodes>
            <leafValues>-0.6814141273498535 0.06842422485351562</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 234 -0.042072903364896774</internalNodes>
            <leafValues>0.1844947338104248 -0.20254366099834442</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 235 -0.054588258266448975</internalNodes>
            <leafValues>0.32363030314445496 -0.12316932529211044</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 236 -0.01828184351325035</internalNodes>
            <leafValues>-0.5839331746101379 0.06106054037809372</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 237 -0.007566283922642469</internalNodes>
            <leafValues>0.47837063670158386 -0.0976669043302536</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 238 -0.0031705352012068033</internalNodes>
            <leafValues>0.38069069385528564 -0.09824875742197037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 239 0.07209718972444534</internalNodes>
            <leafValues>-0.12252583354711533 0.28939828276634216</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 240 -0.0038841450586915016</internalNodes>
            <leafValues>0.16795402765274048 -0.25604432821273804</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 241 0.013246718794107437</internalNodes>
            <leafValues>0.08791908621788025 -0.4059082865715027</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 242 0.0015277029015123844</internalNodes>
            <leafValues>-0.1704351156949997 0.21799930930137634</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 243 0.3792792856693268</internalNodes>
            <leafValues>-0.08860129863023758 0.490062415599823</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 244 -0.193467378616333</internalNodes>
            <leafValues>0.1609751284122467 -0.2818753123283386</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 245 0.002249905839562416</internalNodes>
            <leafValues>-0.11707676202058792 0.43178123235702515</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 246 -0.012976928614079952</internalNodes>
            <leafValues>0.5050215721130371 -0.06766284257173538</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 247 0.012646538205444813</internalNodes>
            <leafValues>0.06274866312742233 -0.6719327569007874</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 248 0.04263514280319214</internalNodes>
            <leafValues>0.07982588559389114 -0.4418580234050751</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 249 0.004266759846359491</internalNodes>
            <leafValues>0.04318712279200554 -0.7393103241920471</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 250 2.9702501706196927e-05</internalNodes>
            <leafValues>-0.16275011003017426 0.20197969675064087</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 251 0.0014253681292757392</internalNodes>
            <leafValues>0.07367405295372009 -0.5217328667640686</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 252 -0.013944316655397415</internalNodes>
            <leafValues>-0.5828428864479065 0.05312773212790489</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 140 0.001541099976748228</internalNodes>
            <leafValues>-0.0953553318977356 0.40882977843284607</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 253 -0.006221602205187082</internalNodes>
            <leafValues>0.2337658554315567 -0.1598140448331833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 254 -0.11413822323083878</internalNodes>
            <leafValues>-0.6804244518280029 0.05777095630764961</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 255 -0.013995740562677383</internalNodes>
            <leafValues>0.48730796575546265 -0.08076928555965424</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 256 0.0004945157561451197</internalNodes>
            <leafValues>-0.238173246383667 0.16280868649482727</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 4 0.39324891567230225</internalNodes>
            <leafValues>-0.07524916529655457 0.5131856203079224</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 257 -0.017356712371110916</internalNodes>
            <leafValues>0.2518670856952667 -0.18486705422401428</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 258 -0.21952363848686218</internalNodes>
            <leafValues>0.2558981478214264 -0.14756104350090027</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 6 0.025126582011580467</internalNodes>
            <leafValues>0.0959237590432167 -0.6016090512275696</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 259 0.019723588600754738</internalNodes>
            <leafValues>0.06374649703502655 -0.47884875535964966</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 260 0.011025727726519108</internalNodes>
            <leafValues>-0.24968290328979492 0.1773572862148285</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 261 0.0033696568571031094</internalNodes>
            <leafValues>0.08373803645372391 -0.4870118498802185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 262 -0.005301447119563818</internalNodes>
            <leafValues>0.3880372643470764 -0.09923017770051956</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 263 -0.0020950455218553543</internalNodes>
            <leafValues>0.2455187737941742 -0.17819133400917053</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>59</maxWeakCount>
        <stageThreshold>-1.8498814105987549</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 264 9.672755550127476e-05</internalNodes>
            <leafValues>-0.3581395447254181 0.27017542719841003</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 265 -0.1220523864030838</internalNodes>
            <leafValues>0.34003788232803345 -0.1976012885570526</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 266 -0.03154287114739418</internalNodes>
            <leafValues>0.27280622720718384 -0.22498399019241333</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 267 0.00012586324010044336</internalNodes>
            <leafValues>-0.2597537338733673 0.22741487622261047</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 268 0.08149491250514984</internalNodes>
            <leafValues>-0.25344017148017883 0.198374941945076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 269 -0.00020814385788980871</internalNodes>
            <leafValues>0.16955144703388214 -0.38612866401672363</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 270 0.0002314607845619321</internalNodes>
            <leafValues>-0.21974286437034607 0.23960274457931519</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 271 -0.00025384698528796434</internalNodes>
            <leafValues>0.14711667597293854 -0.2991902232170105</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 272 0.0393005795776844</internalNodes>
            <leafValues>-0.06782940030097961 0.5979231595993042</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 273 0.044446367770433426</internalNodes>
            <leafValues>-0.08592920005321503 0.4716905653476715</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 274 -0.0126551054418087</internalNodes>
            <leafValues>-0.7593408226966858 0.061567649245262146</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 275 -0.0011814073659479618</internalNodes>
            <leafValues>-0.5729934573173523 0.06385985761880875</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 164 0.05194312706589699</internalNodes>
            <leafValues>0.045186568051576614 -0.7045376300811768</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 276 0.0003738021769095212</internalNodes>
            <leafValues>-0.18605367839336395 0.2883024513721466</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 277 -0.023547664284706116</internalNodes>
            <leafValues>0.4062959551811218 -0.10951876640319824</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 278 -0.0070549482479691505</internalNodes>
            <leafValues>0.5577948093414307 -0.05895089730620384</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 279 0.0002007818839047104</internalNodes>
            <leafValues>-0.21766385436058044 0.2086801528930664</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 280 -0.0030405689030885696</internalNodes>
            <leafValues>0.46215248107910156 -0.08271375298500061</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 281 -0.004476787522435188</internalNodes>
            <leafValues>0.3211659789085388 -0.12483246624469757</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 194 0.0015749718295410275</internalNodes>
            <leafValues>0.07044624537229538 -0.6699108481407166</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 282 -0.00038616498932242393</internalNodes>
            <leafValues>0.30331650376319885 -0.17811191082000732</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 283 0.014250611886382103</internalNodes>
            <leafValues>-0.11212414503097534 0.3432314693927765</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 284 -0.050846345722675323</internalNodes>
            <leafValues>0.303681343793869 -0.1365746110677719</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 285 -0.00938976276665926</internalNodes>
            <leafValues>-0.5788069367408752 0.0889449194073677</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 286 0.22041380405426025</internalNodes>
            <leafValues>-0.16381306946277618 0.26635268330574036</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 287 0.00214705360122025</internalNodes>
            <leafValues>0.06978422403335571 -0.5592024326324463</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 288 -0.36380869150161743</internalNodes>
            <leafValues>0.3172272741794586 -0.10927212238311768</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 289 -0.02722310461103916</internalNodes>
            <leafValues>0.29351741075515747 -0.1258508712053299</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 290 -0.047093044966459274</internalNodes>
            <leafValues>0.18799841403961182 -0.2000799924135208</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 291 -0.008280888199806213</internalNodes>
            <leafValues>0.17706632614135742 -0.23952928185462952</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 292 -0.015252087265253067</internalNodes>
            <leafValues>0.396119624376297 -0.0974220260977745</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 293 -0.04589866101741791</internalNodes>
            <leafValues>-0.8567782044410706 0.046918533742427826</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 276 -0.0011693568667396903</internalNodes>
            <leafValues>0.393318235874176 -0.09932592511177063</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 294 0.00651030708104372</internalNodes>
            <leafValues>0.04914287477731705 -0.6921430230140686</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 295 0.023037245497107506</internalNodes>
            <leafValues>0.04435839131474495 -0.6981711387634277</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 296 0.01041262038052082</internalNodes>
            <leafValues>0.05761423707008362 -0.5339808464050293</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 297 -0.01246128510683775</internalNodes>
            <leafValues>0.35236141085624695 -0.09967423975467682</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 298 -0.010403516702353954</internalNodes>
            <leafValues>0.23803992569446564 -0.13475510478019714</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 299 0.01051098108291626</internalNodes>
            <leafValues>0.06029128655791283 -0.63877934217453</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 69 -0.354236364364624</internalNodes>
            <leafValues>0.30361562967300415 -0.10835369676351547</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 300 -0.020558835938572884</internalNodes>
            <leafValues>0.27229440212249756 -0.14270542562007904</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 301 -0.004198180977255106</internalNodes>
            <leafValues>0.564682126045227 -0.07068712264299393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 302 0.0008555332897230983</internalNodes>
            <leafValues>-0.11552466452121735 0.32246679067611694</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 303 0.009816496632993221</internalNodes>
            <leafValues>-0.23627184331417084 0.15138959884643555</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 304 0.004105624742805958</internalNodes>
            <leafValues>-0.1571839153766632 0.24054476618766785</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 305 -0.08624155074357986</internalNodes>
            <leafValues>-0.7767516374588013 0.04585098475217819</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 306 0.004501501098275185</internalNodes>
            <leafValues>0.05209299549460411 -0.5885516405105591</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 307 -0.06530290842056274</internalNodes>
            <leafValues>-0.7305735349655151 0.04108887538313866</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 308 -0.0006048285285942256</internalNodes>
            <leafValues>0.20122130215168 -0.18062391877174377</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 309 -0.003316442482173443</internalNodes>
            <leafValues>0.3570256531238556 -0.10676518082618713</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 310 0.001860816846601665</internalNodes>
            <leafValues>0.10240796953439713 -0.41016411781311035</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 311 0.005760782863944769</internalNodes>
            <leafValues>0.07297831773757935 -0.44955193996429443</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 312 -0.003143100067973137</internalNodes>
            <leafValues>0.41233721375465393 -0.08712675422430038</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 313 -0.03300849348306656</internalNodes>
            <leafValues>-0.9850237965583801 0.03621156886219978</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 314 -0.010062466375529766</internalNodes>
            <leafValues>0.4580067992210388 -0.08494678884744644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 315 -0.018831973895430565</internalNodes>
            <leafValues>0.2844977080821991 -0.10656342655420303</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 316 0.03228342905640602</internalNodes>
            <leafValues>0.07058292627334595 -0.49823305010795593</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 317 -0.10072091966867447</internalNodes>
            <leafValues>0.2865663468837738 -0.10082399100065231</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 318 -0.004588642157614231</internalNodes>
            <leafValues>0.14294259250164032 -0.29078879952430725</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>62</maxWeakCount>
        <stageThreshold>-1.8259572982788086</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 319 0.004991419613361359</internalNodes>
            <leafValues>-0.4681430459022522 0.17797254025936127</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 320 0.01199394091963768</internalNodes>
            <leafValues>-0.16521844267845154 0.44695335626602173</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 321 0.028040260076522827</internalNodes>
            <leafValues>-0.24147267639636993 0.26941269636154175</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 322 0.002865369198843837</internalNodes>
            <leafValues>-0.20935148000717163 0.31583136320114136</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 323 -0.013685276731848717</internalNodes>
            <leafValues>-0.4200913608074188 0.11269713938236237</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 324 1.2188935215817764e-05</internalNodes>
            <leafValues>-0.29186221957206726 0.1808738112449646</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 325 -0.0042884196154773235</internalNodes>
            <leafValues>0.1741272658109665 -0.24373330175876617</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 302 -0.0009787509916350245</internalNodes>
            <leafValues>0.32353201508522034 -0.13014917075634003</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 326 0.0008783921948634088</internalNodes>
            <leafValues>-0.13077042996883392 0.36437472701072693</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 327 -0.08593448996543884</internalNodes>
            <leafValues>-0.8071510195732117 0.05601220577955246</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 328 0.00042702603968791664</internalNodes>
            <leafValues>-0.24368241429328918 0.1951354444026947</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 329 -0.03407123684883118</internalNodes>
            <leafValues>0.5575865507125854 -0.07354994863271713</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 330 0.14148350059986115</internalNodes>
            <leafValues>-0.05413562431931496 0.7263319492340088</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 331 -0.3883524537086487</internalNodes>
            <leafValues>0.41429439187049866 -0.10587789118289948</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 332 -0.00833081640303135</internalNodes>
            <leafValues>0.18344660103321075 -0.26718103885650635</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 333 0.0011542404536157846</internalNodes>
            <leafValues>-0.358854740858078 0.12099435180425644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 334 -0.008667988702654839</internalNodes>
            <leafValues>0.18489351868629456 -0.2425689995288849</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 335 0.005760419648140669</internalNodes>
            <leafValues>0.05760975927114487 -0.7529988288879395</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 336 0.03917171061038971</internalNodes>
            <leafValues>-0.12129885703325272 0.2931588590145111</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 337 0.0034414895344525576</internalNodes>
            <leafValues>0.07043512165546417 -0.6282607913017273</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 338 -0.0015704728430137038</internalNodes>
            <leafValues>-0.5349915027618408 0.06354504078626633</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 339 -0.24407958984375</internalNodes>
            <leafValues>0.5885998010635376 -0.07102330029010773</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 340 -0.032072242349386215</internalNodes>
            <leafValues>0.22570692002773285 -0.14494571089744568</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 341 -0.003723371773958206</internalNodes>
            <leafValues>0.2196258157491684 -0.17734386026859283</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 342 -0.0023987269960343838</internalNodes>
            <leafValues>-0.5202133059501648 0.07273661345243454</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 343 0.05639204382896423</internalNodes>
            <leafValues>-0.09313850104808807 0.38635769486427307</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 344 3.889449726557359e-05</internalNodes>
            <leafValues>-0.23559390008449554 0.17543920874595642</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 345 0.05704784765839577</internalNodes>
            <leafValues>0.0369754433631897 -0.9130263328552246</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 346 -0.007955234497785568</internalNodes>
            <leafValues>0.24598892033100128 -0.12752260267734528</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 347 0.004641087260097265</internalNodes>
            <leafValues>0.05083455145359039 -0.7355058789253235</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 348 0.013020789250731468</internalNodes>
            <leafValues>-0.08607444167137146 0.38815125823020935</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 349 -3.360268601682037e-05</internalNodes>
            <leafValues>0.1499529331922531 -0.28049808740615845</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 350 -0.004399436060339212</internalNodes>
            <leafValues>0.36063462495803833 -0.12360332906246185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 351 -0.0014190063811838627</internalNodes>
            <leafValues>0.18217089772224426 -0.1754247546195984</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 352 -0.0012350281467661262</internalNodes>
            <leafValues>0.3825671374797821 -0.09371145814657211</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 353 -0.000608367845416069</internalNodes>
            <leafValues>0.29972320795059204 -0.09891553968191147</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 354 0.00935064721852541</internalNodes>
            <leafValues>-0.06783034652471542 0.514798641204834</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 355 -0.020075306296348572</internalNodes>
            <leafValues>0.2206483781337738 -0.17454291880130768</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 356 0.3955334722995758</internalNodes>
            <leafValues>-0.09171222895383835 0.4413072466850281</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 357 0.05871076136827469</internalNodes>
            <leafValues>0.04306867718696594 -0.8899739384651184</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 229 0.0011471475008875132</internalNodes>
            <leafValues>-0.09939588606357574 0.396340012550354</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 358 -0.06589634716510773</internalNodes>
            <leafValues>0.14850588142871857 -0.25096529722213745</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 359 -0.07309141755104065</internalNodes>
            <leafValues>-0.9667835235595703 0.029308442026376724</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 360 4.167806764598936e-05</internalNodes>
            <leafValues>-0.20968183875083923 0.16688936948776245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 361 0.002376072108745575</internalNodes>
            <leafValues>-0.09820730239152908 0.3421979546546936</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 362 -0.05848556011915207</internalNodes>
            <leafValues>0.6882460117340088 -0.04564068093895912</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 363 0.00027145020430907607</internalNodes>
            <leafValues>-0.18198749423027039 0.22118373215198517</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 364 -0.006764922756701708</internalNodes>
            <leafValues>-0.3848939538002014 0.09250282496213913</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 365 -0.0011615214170888066</internalNodes>
            <leafValues>0.26937171816825867 -0.10102088004350662</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 366 0.002850275719538331</internalNodes>
            <leafValues>-0.2666586637496948 0.12713883817195892</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 367 -0.0030610566027462482</internalNodes>
            <leafValues>0.29952508211135864 -0.11860427260398865</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 368 -0.11094169318675995</internalNodes>
            <leafValues>0.26013365387916565 -0.16616691648960114</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 369 0.023493973538279533</internalNodes>
            <leafValues>0.0431971438229084 -0.7634947896003723</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 370 0.0037737167440354824</internalNodes>
            <leafValues>0.037642952054739 -0.73175448179245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 371 -0.03630528599023819</internalNodes>
            <leafValues>-0.6977790594100952 0.035482559353113174</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 372 -0.025544751435518265</internalNodes>
            <leafValues>-0.6019839644432068 0.048981111496686935</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 373 -0.22421470284461975</internalNodes>
            <leafValues>-0.8764710426330566 0.030353667214512825</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 374 -0.0030494581442326307</internalNodes>
            <leafValues>0.3111412227153778 -0.11995762586593628</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 375 0.24450232088565826</internalNodes>
            <leafValues>0.06127474829554558 -0.6722946166992188</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 376 0.0002920569386333227</internalNodes>
            <leafValues>-0.20007319748401642 0.17525692284107208</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 377 0.2546229958534241</internalNodes>
            <leafValues>-0.05992244556546211 0.5869054198265076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 378 -0.010013909079134464</internalNodes>
            <leafValues>-0.5944840312004089 0.059484925121068954</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>65</maxWeakCount>
        <stageThreshold>-1.8017128705978394</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 379 0.003997662104666233</internalNodes>
            <leafValues>-0.30817610025405884 0.2394491285085678</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 380 0.0051198131404817104</internalNodes>
            <leafValues>-0.36435654759407043 0.18777768313884735</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 381 -0.2719717025756836</internalNodes>
            <leafValues>0.4813467264175415 -0.1302611082792282</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 382 -0.01781894639134407</internalNodes>
            <leafValues>0.29187503457069397 -0.18301944434642792</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 383 -0.05755511671304703</internalNodes>
            <leafValues>-0.7946190237998962 0.06134677305817604</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 384 -0.11988115310668945</internalNodes>
            <leafValues>0.2626107633113861 -0.16195343434810638</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 385 0.03294645994901657</internalNodes>
            <leafValues>-0.12986226379871368 0.3872271478176117</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 386 -0.00555451400578022</internalNodes>
            <leafValues>0.24165786802768707 -0.1483105719089508</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 387 -0.002029585884884</internalNodes>
            <leafValues>0.13559412956237793 -0.3546099066734314</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 388 -0.02927492931485176</internalNodes>
            <leafValues>-0.6761084198951721 0.06226281821727753</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 389 -3.753909550141543e-05</internalNodes>
            <leafValues>0.18789434432983398 -0.2197890728712082</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 390 -0.015917057171463966</internalNodes>
            <leafValues>0.4851464629173279 -0.08496040850877762</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 391 -0.012110420502722263</internalNodes>
            <leafValues>-0.7554989457130432 0.052789878100156784</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 392 -0.08124944567680359</internalNodes>
            <leafValues>-0.867664635181427 0.031115714460611343</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 393 0.007541335187852383</internalNodes>
            <leafValues>0.06371016800403595 -0.6597951650619507</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 394 0.0022099497728049755</internalNodes>
            <leafValues>-0.10597474873065948 0.35511279106140137</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 395 -0.2996579706668854</internalNodes>
            <leafValues>-0.662758469581604 0.06266816705465317</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 396 8.372042793780565e-05</internalNodes>
            <leafValues>-0.2315099835395813 0.16276587545871735</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 397 0.0230332612991333</internalNodes>
            <leafValues>0.06049921736121178 -0.6977633833885193</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 398 0.0017920808168128133</internalNodes>
            <leafValues>-0.11744274199008942 0.30157291889190674</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 399 0.007562969345599413</internalNodes>
            <leafValues>0.06036439910531044 -0.6680992245674133</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 400 -0.004873986355960369</internalNodes>
            <leafValues>-0.5669623017311096 0.05022946372628212</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 401 -0.01088022906333208</internalNodes>
            <leafValues>0.397422730922699 -0.09275611490011215</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 70 -0.000671043642796576</internalNodes>
            <leafValues>0.22828087210655212 -0.19799357652664185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 402 0.004300080239772797</internalNodes>
            <leafValues>-0.23402298986911774 0.16360245645046234</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 403 -0.0029614942613989115</internalNodes>
            <leafValues>0.27569130063056946 -0.11300311982631683</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 404 -0.011791970580816269</internalNodes>
            <leafValues>0.44126132130622864 -0.0818047747015953</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 405 -6.16359684499912e-05</internalNodes>
            <leafValues>0.13538958132266998 -0.24460676312446594</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 406 0.0036166810896247625</internalNodes>
            <leafValues>-0.21787364780902863 0.1576312631368637</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 407 0.0035506258718669415</internalNodes>
            <leafValues>0.1257091909646988 -0.33124569058418274</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 408 0.026169218122959137</internalNodes>
            <leafValues>0.06644289940595627 -0.5068456530570984</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 409 0.01927782967686653</internalNodes>
            <leafValues>0.0552835650742054 -0.6537777185440063</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 410 0.003328203922137618</internalNodes>
            <leafValues>-0.08699320256710052 0.43927666544914246</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 411 0.004108996596187353</internalNodes>
            <leafValues>-0.20514953136444092 0.19091330468654633</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 412 -0.0001595724606886506</internalNodes>
            <leafValues>0.17630760371685028 -0.22143058478832245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 413 -0.011753075756132603</internalNodes>
            <leafValues>-0.62947016954422 0.05325441434979439</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 414 0.0015945719787850976</internalNodes>
            <leafValues>-0.10588190704584122 0.33181580901145935</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 415 0.02955947443842888</internalNodes>
            <leafValues>0.048957936465740204 -0.6962863206863403</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 416 0.005508442874997854</internalNodes>
            <leafValues>-0.14750578999519348 0.197525754570961</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 417 0.27559322118759155</internalNodes>
            <leafValues>-0.10936882346868515 0.2730243504047394</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 418 0.0013648348394781351</internalNodes>
            <leafValues>-0.2040334790945053 0.20740018784999847</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 419 0.04275911673903465</internalNodes>
            <leafValues>0.03381727635860443 -0.8722074031829834</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 420 -0.0064067295752465725</internalNodes>
            <leafValues>0.408313512802124 -0.08476129174232483</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 421 0.010387193411588669</internalNodes>
            <leafValues>-0.07797451317310333 0.3585880398750305</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 422 0.0019439144525676966</internalNodes>
            <leafValues>0.05012592300772667 -0.7066569328308105</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 423 -0.014204654842615128</internalNodes>
            <leafValues>0.23425906896591187 -0.12576556205749512</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 424 -0.1342695951461792</internalNodes>
            <leafValues>0.23971140384674072 -0.13188354671001434</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 425 -0.04452623799443245</internalNodes>
            <leafValues>-0.499529093503952 0.06372097134590149</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 426 0.04157659411430359</internalNodes>
            <leafValues>-0.09735338389873505 0.3351103365421295</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 427 0.0003342687850818038</internalNodes>
            <leafValues>-0.20930741727352142 0.1838662028312683</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 428 -0.0073122442699968815</internalNodes>
            <leafValues>0.6723721027374268 -0.08162625879049301</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 429 -1.1266109140706249e-05</internalNodes>
            <leafValues>0.1633009910583496 -0.2744458019733429</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 140 -0.0024058844428509474</internalNodes>
            <leafValues>0.5081995725631714 -0.06288134306669235</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 430 -0.0067846630699932575</internalNodes>
            <leafValues>-0.5666117668151855 0.07692905515432358</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 431 0.01568921096622944</internalNodes>
            <leafValues>-0.05647538974881172 0.5725021362304688</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 432 -0.3198779225349426</internalNodes>
            <leafValues>-0.8128612637519836 0.03480304032564163</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 433 -0.014913413673639297</internalNodes>
            <leafValues>0.497519850730896 -0.0670214295387268</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 434 -0.09386622160673141</internalNodes>
            <leafValues>-0.8509995341300964 0.03721413388848305</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 435 -0.0002840863016899675</internalNodes>
            <leafValues>0.23124107718467712 -0.12679237127304077</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 436 0.0002194877015426755</internalNodes>
            <leafValues>-0.23541657626628876 0.19308575987815857</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 437 0.0007416728185489774</internalNodes>
            <leafValues>-0.08865851163864136 0.33893081545829773</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 438 -0.014088490046560764</internalNodes>
            <leafValues>0.2314021736383438 -0.15283209085464478</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 439 -0.013357601128518581</internalNodes>
            <leafValues>-0.5116531252861023 0.06496557593345642</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 440 -0.8540697693824768</internalNodes>
            <leafValues>0.7244417071342468 -0.04997343569993973</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 441 -0.0011710727121680975</internalNodes>
            <leafValues>0.30532780289649963 -0.10988529026508331</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>90</maxWeakCount>
        <stageThreshold>-2.3283650875091553</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 442 -0.0027978981379419565</internalNodes>
            <leafValues>0.17470310628414154 -0.40551310777664185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 443 3.972075865021907e-05</internalNodes>
            <leafValues>-0.40506866574287415 0.1738022267818451</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 444 0.00908593274652958</internalNodes>
            <leafValues>-0.2269478291273117 0.22229740023612976</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 445 -0.08992930501699448</internalNodes>
            <leafValues>0.3795658051967621 -0.15142641961574554</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 446 -0.0039049526676535606</internalNodes>
            <leafValues>0.2977544069290161 -0.1760936677455902</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 447 0.0030365835409611464</internalNodes>
            <leafValues>0.11049008369445801 -0.45524266362190247</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 399 0.0052472976967692375</internalNodes>
            <leafValues>0.07331106811761856 -0.49373874068260193</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 448 0.0013654525391757488</internalNodes>
            <leafValues>-0.1017785295844078 0.4320525527000427</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 449 -0.0073705632239580154</internalNodes>
            <leafValues>0.189927339553833 -0.18959471583366394</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 450 -0.013715969398617744</internalNodes>
            <leafValues>0.2436523288488388 -0.14758697152137756</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 18 0.30301907658576965</internalNodes>
            <leafValues>-0.06868360936641693 0.4549853205680847</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 451 -0.013496906496584415</internalNodes>
            <leafValues>0.21164782345294952 -0.23460330069065094</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 452 0.0018593509448692203</internalNodes>
            <leafValues>-0.09008032828569412 0.39906707406044006</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 453 -0.0033573720138520002</internalNodes>
            <leafValues>0.17293980717658997 -0.22411896288394928</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 454 0.036953553557395935</internalNodes>
            <leafValues>-0.18278807401657104 0.21505799889564514</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 455 -0.016831377521157265</internalNodes>
            <leafValues>0.20320013165473938 -0.1979474574327469</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 456 -0.005051898770034313</internalNodes>
            <leafValues>0.1377113312482834 -0.2663078010082245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 457 -0.027882931753993034</internalNodes>
            <leafValues>-0.7121526598930359 0.051720742136240005</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 458 0.05483883619308472</internalNodes>
            <leafValues>-0.08830933272838593 0.4911361634731293</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 459 -0.010342140682041645</internalNodes>
            <leafValues>0.24877618253231049 -0.11869156360626221</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 460 0.0013335609110072255</internalNodes>
            <leafValues>-0.06523940712213516 0.5200333595275879</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 461 0.04333975911140442</internalNodes>
            <leafValues>0.05773613229393959 -0.6725488901138306</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 462 -0.015114500187337399</internalNodes>
            <leafValues>-0.7761332988739014 0.039108604192733765</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 463 -0.014432181604206562</internalNodes>
            <leafValues>0.6464028358459473 -0.051978688687086105</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 464 8.09840057627298e-05</internalNodes>
            <leafValues>-0.2560964524745941 0.17538650333881378</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 465 -0.136270672082901</internalNodes>
            <leafValues>-0.8691859245300293 0.03384685143828392</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 466 -0.031215788796544075</internalNodes>
            <leafValues>0.4713636040687561 -0.08093556016683578</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 242 0.0013906268868595362</internalNodes>
            <leafValues>-0.17259058356285095 0.19152484834194183</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 467 -0.0014644439797848463</internalNodes>
            <leafValues>0.29456326365470886 -0.10148057341575623</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 468 0.010565605014562607</internalNodes>
            <leafValues>-0.13222330808639526 0.21776580810546875</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 469 3.4527809475548565e-05</internalNodes>
            <leafValues>-0.24848440289497375 0.11510267853736877</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 470 0.03193983808159828</internalNodes>
            <leafValues>-0.06877809762954712 0.4101162254810333</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 82 -0.1951679140329361</internalNodes>
            <leafValues>0.25094038248062134 -0.20994903147220612</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 471 0.03444638475775719</internalNodes>
            <leafValues>0.05703253671526909 -0.681989312171936</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 472 -0.0006266369018703699</internalNodes>
            <leafValues>0.22933650016784668 -0.15098346769809723</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 231 2.5570996058377204e-06</internalNodes>
            <leafValues>-0.2414863258600235 0.17016789317131042</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 473 0.0081275450065732</internalNodes>
            <leafValues>0.08996445685625076 -0.36442020535469055</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 474 0.0020194107200950384</internalNodes>
            <leafValues>0.06209718808531761 -0.5893042683601379</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 475 0.005366049706935883</internalNodes>
            <leafValues>0.03888089954853058 -0.7058969140052795</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 476 0.06688836961984634</internalNodes>
            <leafValues>0.0407441146671772 -0.6918390989303589</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 477 0.0003046420752070844</internalNodes>
            <leafValues>-0.20770473778247833 0.191395103931427</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 478 -0.02411523088812828</internalNodes>
            <leafValues>-0.7839470505714417 0.03937758505344391</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 479 0.019647331908345222</internalNodes>
            <leafValues>-0.0919942781329155 0.34441328048706055</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 480 -0.7110005021095276</internalNodes>
            <leafValues>0.4619654715061188 -0.06015133112668991</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 481 0.008096069097518921</internalNodes>
            <leafValues>0.04988881200551987 -0.7777028679847717</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 203 -0.007906991057097912</internalNodes>
            <leafValues>0.37528905272483826 -0.09501294791698456</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 482 -0.004070026334375143</internalNodes>
            <leafValues>0.4386877119541168 -0.08874896913766861</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 483 -0.0016246545128524303</internalNodes>
            <leafValues>0.17100882530212402 -0.20871444046497345</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 484 -3.271135938121006e-05</internalNodes>
            <leafValues>0.1835123598575592 -0.26080602407455444</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 485 0.046587396413087845</internalNodes>
            <leafValues>0.04960507154464722 -0.7485859394073486</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 486 0.0005427916184999049</internalNodes>
            <leafValues>-0.10775816440582275 0.44421690702438354</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 487 0.002481529489159584</internalNodes>
            <leafValues>-0.062067531049251556 0.35451650619506836</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 488 -0.0018846619641408324</internalNodes>
            <leafValues>0.16178476810455322 -0.1990661472082138</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 489 -0.016035133972764015</internalNodes>
            <leafValues>-0.7548052072525024 0.0409015454351902</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 490 -0.0008609991054981947</internalNodes>
            <leafValues>0.31077879667282104 -0.08831501007080078</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 491 -0.0021656728349626064</internalNodes>
            <leafValues>-0.28481701016426086 0.10796681046485901</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 492 -0.0009613565634936094</internalNodes>
            <leafValues>0.1421174556016922 -0.23077541589736938</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 493 0.005850747227668762</internalNodes>
            <leafValues>-0.19612407684326172 0.1687479019165039</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 494 -0.1780526340007782</internalNodes>
            <leafValues>0.5870096683502197 -0.06862786412239075</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 495 0.0007719449931755662</internalNodes>
            <leafValues>-0.19137410819530487 0.13942520320415497</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 496 -0.20297420024871826</internalNodes>
            <leafValues>0.2354312539100647 -0.12380050867795944</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 497 -0.0026451318990439177</internalNodes>
            <leafValues>0.3334399461746216 -0.11015394330024719</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 498 0.029310327023267746</internalNodes>
            <leafValues>0.03984454646706581 -0.7953941226005554</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 52 -0.024964764714241028</internalNodes>
            <leafValues>-0.8668566942214966 0.025180211290717125</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 499 0.00019210220489185303</internalNodes>
            <leafValues>-0.15966683626174927 0.21607980132102966</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 500 0.005293042398989201</internalNodes>
            <leafValues>-0.0804411843419075 0.39259058237075806</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 501 -0.014147606678307056</internalNodes>
            <leafValues>0.420279324054718 -0.06506427377462387</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 502 -0.00045265545486472547</internalNodes>
            <leafValues>0.2980717718601227 -0.11881997436285019</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 503 0.1425442099571228</internalNodes>
            <leafValues>0.07023447006940842 -0.45327040553092957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 504 0.001074615283869207</internalNodes>
            <leafValues>-0.2335699051618576 0.13019216060638428</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 505 -0.03870821371674538</internalNodes>
            <leafValues>-0.6473258137702942 0.04274902120232582</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 506 0.007125568110495806</internalNodes>
            <leafValues>0.03503641486167908 -0.6334055662155151</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 507 -0.08822990953922272</internalNodes>
            <leafValues>0.25854259729385376 -0.10246919095516205</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 508 -0.09530601650476456</internalNodes>
            <leafValues>-0.7443857192993164 0.04021906107664108</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 509 0.008610858581960201</internalNodes>
            <leafValues>0.04519963264465332 -0.6738399863243103</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 510 -0.2355908453464508</internalNodes>
            <leafValues>-0.6020004749298096 0.03917820751667023</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 511 -9.789864270715043e-05</internalNodes>
            <leafValues>0.16676458716392517 -0.17107456922531128</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 512 0.00031329182093031704</internalNodes>
            <leafValues>-0.21031540632247925 0.1772095113992691</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 513 -0.004692975897341967</internalNodes>
            <leafValues>0.33778685331344604 -0.10103613883256912</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 514 -0.02784010022878647</internalNodes>
            <leafValues>-0.5100426077842712 0.06404674798250198</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 515 0.0006806289893575013</internalNodes>
            <leafValues>-0.08862105756998062 0.3633050322532654</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 516 0.04141705110669136</internalNodes>
            <leafValues>0.040896669030189514 -0.8781335353851318</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 517 -0.016223950311541557</internalNodes>
            <leafValues>0.222752183675766 -0.14975960552692413</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 518 0.0006520997849293053</internalNodes>
            <leafValues>0.06793662160634995 -0.48124292492866516</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 519 -0.0008967223111540079</internalNodes>
            <leafValues>-0.37205496430397034 0.08025570958852768</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 520 -3.9032318454701453e-05</internalNodes>
            <leafValues>0.17380541563034058 -0.1891777515411377</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 521 -0.13069742918014526</internalNodes>
            <leafValues>0.262288361787796 -0.1062135249376297</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 522 -0.01710919849574566</internalNodes>
            <leafValues>0.2013985514640808 -0.153729647397995</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 523 -0.026325108483433723</internalNodes>
            <leafValues>-0.3161040246486664 0.11076638102531433</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 524 -0.017562244087457657</internalNodes>
            <leafValues>-0.7188935279846191 0.0416765995323658</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>81</maxWeakCount>
        <stageThreshold>-2.025181293487549</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 525 -0.006123661994934082</internalNodes>
            <leafValues>0.23830093443393707 -0.2979297935962677</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 526 -0.194721519947052</internalNodes>
            <leafValues>0.40026623010635376 -0.16493438184261322</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 527 -0.003065225202590227</internalNodes>
            <leafValues>0.260986328125 -0.17938126623630524</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 528 -0.003372200997546315</internalNodes>
            <leafValues>0.2303723692893982 -0.23181341588497162</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 529 -7.675210508750752e-05</internalNodes>
            <leafValues>0.14145919680595398 -0.33854612708091736</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 530 0.00022664621064905077</internalNodes>
            <leafValues>-0.16597376763820648 0.3582615852355957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 531 0.00016458301979582757</internalNodes>
            <leafValues>-0.20815426111221313 0.19236958026885986</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 532 -0.012430849485099316</internalNodes>
            <leafValues>0.349097341299057 -0.11433573067188263</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 533 0.0015359643148258328</internalNodes>
            <leafValues>-0.19217054545879364 0.2027454674243927</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 534 -0.01621634140610695</internalNodes>
            <leafValues>-0.5677539706230164 0.0562775582075119</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 38 0.0071586016565561295</internalNodes>
            <leafValues>-0.2650643289089203 0.13397103548049927</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 535 0.0025485241785645485</internalNodes>
            <leafValues>-0.09744811803102493 0.4159018397331238</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 536 0.04260152205824852</internalNodes>
            <leafValues>0.07766398042440414 -0.5136286020278931</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 537 0.06002524122595787</internalNodes>
            <leafValues>0.034600481390953064 -0.7900681495666504</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 538 0.0004315206897445023</internalNodes>
            <leafValues>-0.2493439018726349 0.18544399738311768</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 539 -0.05268518626689911</internalNodes>
            <leafValues>0.29786980152130127 -0.13753122091293335</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 540 -0.06768906861543655</internalNodes>
            <leafValues>0.49685004353523254 -0.07212740182876587</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 541 -0.0030493673402816057</internalNodes>
            <leafValues>0.42202603816986084 -0.07534772157669067</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 542 -0.0034832963719964027</internalNodes>
            <leafValues>0.30941298604011536 -0.08911608904600143</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 543 -0.00035157662932761014</internalNodes>
            <leafValues>0.17353299260139465 -0.20594866573810577</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 544 3.118148015346378e-05</internalNodes>
            <leafValues>-0.24660010635852814 0.1543588638305664</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 545 -0.19243811070919037</internalNodes>
            <leafValues>-0.6456862092018127 0.048640962690114975</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 546 0.2237597107887268</internalNodes>
            <leafValues>0.03576323390007019 -0.7211629152297974</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 547 -0.001671509351581335</internalNodes>
            <leafValues>0.34471797943115234 -0.10061301290988922</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 548 0.002154881600290537</internalNodes>
            <leafValues>0.09213276952505112 -0.36887842416763306</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 549 -0.01757977530360222</internalNodes>
            <leafValues>-0.48891496658325195 0.06332886219024658</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 550 0.05604645609855652</internalNodes>
            <leafValues>0.03617795184254646 -0.737295389175415</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 551 0.008716201409697533</internalNodes>
            <leafValues>0.039358098059892654 -0.7202531099319458</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 552 0.00885784812271595</internalNodes>
            <leafValues>0.03787654638290405 -0.6546940803527832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 553 0.000968856445979327</internalNodes>
            <leafValues>-0.08892155438661575 0.4241437613964081</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 554 0.0013873138232156634</internalNodes>
            <leafValues>-0.15194924175739288 0.2377389818429947</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 555 0.0019198694499209523</internalNodes>
            <leafValues>-0.07373858988285065 0.40565669536590576</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 556 -0.12135537713766098</internalNodes>
            <leafValues>-0.7410175204277039 0.04024198278784752</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 557 0.011646637693047523</internalNodes>
            <leafValues>0.09482356160879135 -0.3197111487388611</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 558 0.20686469972133636</internalNodes>
            <leafValues>-0.08141656219959259 0.3166985809803009</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 559 0.00095213862368837</internalNodes>
            <leafValues>0.07413849234580994 -0.45829668641090393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 560 0.00029777639429084957</internalNodes>
            <leafValues>-0.2209082543849945 0.19507190585136414</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 561 0.0006730519235134125</internalNodes>
            <leafValues>-0.10977132618427277 0.35074275732040405</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 229 -0.0012121610343456268</internalNodes>
            <leafValues>0.31104403734207153 -0.11580008268356323</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 562 0.009124199859797955</internalNodes>
            <leafValues>0.05047951266169548 -0.6184714436531067</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 563 -0.000832442136015743</internalNodes>
            <leafValues>-0.46251633763313293 0.06663196533918381</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 564 -0.6537804007530212</internalNodes>
            <leafValues>0.5159564018249512 -0.05200817808508873</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 565 -0.08340874314308167</internalNodes>
            <leafValues>-0.5259349346160889 0.05756785720586777</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 566 -0.0009022808517329395</internalNodes>
            <leafValues>0.25162485241889954 -0.11614292860031128</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 567 -0.007919911295175552</internalNodes>
            <leafValues>-0.6795697212219238 0.05146219581365585</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 568 -0.06813619285821915</internalNodes>
            <leafValues>0.19453619420528412 -0.1439308077096939</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 569 -0.00975510198622942</internalNodes>
            <leafValues>0.36221376061439514 -0.09198963642120361</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 570 -0.0014425121480599046</internalNodes>
            <leafValues>0.19238567352294922 -0.16630683839321136</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 571 -0.04029866307973862</internalNodes>
            <leafValues>-0.7349621653556824 0.041091449558734894</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 572 0.00549344765022397</internalNodes>
            <leafValues>-0.07234229892492294 0.47260233759880066</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 573 -0.0018354490166530013</internalNodes>
            <leafValues>0.17504601180553436 -0.2050403505563736</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 574 -0.002229835605248809</internalNodes>
            <leafValues>0.14024150371551514 -0.1889593005180359</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 575 0.05810648575425148</internalNodes>
            <leafValues>-0.08617253601551056 0.3529047966003418</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 576 -0.06573855876922607</internalNodes>
            <leafValues>-0.6794318556785583 0.047567110508680344</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 577 -3.4327404137002304e-05</internalNodes>
            <leafValues>0.18066857755184174 -0.1994578093290329</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 578 -0.028363587334752083</internalNodes>
            <leafValues>0.19608603417873383 -0.16188856959342957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 579 0.006165205501019955</internalNodes>
            <leafValues>-0.12762053310871124 0.26959338784217834</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 580 0.008019153960049152</internalNodes>
            <leafValues>-0.06851782649755478 0.3669634461402893</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 581 0.014715376310050488</internalNodes>
            <leafValues>0.04354953393340111 -0.6918131113052368</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 582 -0.0016322123119607568</internalNodes>
            <leafValues>-0.39123833179473877 0.06836635619401932</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 583 0.0033069311175495386</internalNodes>
            <leafValues>-0.05058152228593826 0.5971025228500366</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 584 -0.004345033783465624</internalNodes>
            <leafValues>0.44465094804763794 -0.06703007966279984</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 585 0.0021247328259050846</internalNodes>
            <leafValues>0.04906735196709633 -0.6791823506355286</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 586 0.0031825134065002203</internalNodes>
            <leafValues>-0.16691558063030243 0.17784319818019867</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 587 0.15698377788066864</internalNodes>
            <leafValues>-0.16050133109092712 0.2098320871591568</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 588 0.0012361680855974555</internalNodes>
            <leafValues>0.08546383678913116 -0.3561863303184509</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 589 -0.03530849888920784</internalNodes>
            <leafValues>-0.635195255279541 0.04184658080339432</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 590 -0.0053106131963431835</internalNodes>
            <leafValues>0.25583457946777344 -0.10950658470392227</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 591 -0.0623183436691761</internalNodes>
            <leafValues>-0.6957612633705139 0.03927655890583992</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 592 -0.004622265230864286</internalNodes>
            <leafValues>0.3367404341697693 -0.082267627120018</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 593 -0.102268747985363</internalNodes>
            <leafValues>0.21803711354732513 -0.12389513105154037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 594 -3.183159788022749e-05</internalNodes>
            <leafValues>0.21229010820388794 -0.16094106435775757</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 595 -0.03411927446722984</internalNodes>
            <leafValues>-0.7707180976867676 0.03255826234817505</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 596 0.0001202916755573824</internalNodes>
            <leafValues>-0.14668585360050201 0.21475423872470856</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 597 0.06650693714618683</internalNodes>
            <leafValues>0.03911932557821274 -0.6904301643371582</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 598 -0.0006477087736129761</internalNodes>
            <leafValues>0.22140081226825714 -0.11136525869369507</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 599 0.0002430006134090945</internalNodes>
            <leafValues>-0.17060233652591705 0.17160136997699738</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 600 0.0045031774789094925</internalNodes>
            <leafValues>0.034290969371795654 -0.8531445264816284</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 601 0.21200121939182281</internalNodes>
            <leafValues>0.031492602080106735 -0.748004138469696</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 602 0.05044728145003319</internalNodes>
            <leafValues>0.03861771523952484 -0.533362865447998</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 603 -0.07012520730495453</internalNodes>
            <leafValues>-0.5092875361442566 0.049806658178567886</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>81</maxWeakCount>
        <stageThreshold>-1.7475374937057495</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 604 -0.2906259298324585</internalNodes>
            <leafValues>0.5473585724830627 -0.10421998798847198</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 605 0.00018956177518703043</internalNodes>
            <leafValues>-0.34600594639778137 0.2125236690044403</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 606 0.08491960167884827</internalNodes>
            <leafValues>-0.18116222321987152 0.290046364068985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 607 0.002295461716130376</internalNodes>
            <leafValues>0.07301457226276398 -0.5403569340705872</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 608 0.0020931491162627935</internalNodes>
            <leafValues>-0.108781598508358 0.3224557340145111</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 609 0.054572977125644684</internalNodes>
            <leafValues>0.043158479034900665 -0.7088414430618286</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 610 0.0019297439139336348</internalNodes>
            <leafValues>-0.19108203053474426 0.18653757870197296</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 611 -0.01265840046107769</internalNodes>
            <leafValues>0.2575557231903076 -0.15267661213874817</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 612 3.7764032185805263e-06</internalNodes>
            <leafValues>-0.2419358491897583 0.1403578668832779</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 613 0.00025206030113622546</internalNodes>
            <leafValues>-0.1531793624162674 0.2293054461479187</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 614 0.0009871356887742877</internalNodes>
            <leafValues>-0.08784566074609756 0.4348677098751068</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 615 0.005063540302217007</internalNodes>
            <leafValues>-0.06771069765090942 0.46230268478393555</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 616 -0.0012642702786251903</internalNodes>
            <leafValues>0.1855081468820572 -0.1975526511669159</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 617 2.039257924479898e-05</internalNodes>
            <leafValues>-0.21468771994113922 0.1397547572851181</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 618 -0.022641900926828384</internalNodes>
            <leafValues>0.6568732261657715 -0.04845263808965683</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 619 -0.006590910255908966</internalNodes>
            <leafValues>0.5610063672065735 -0.05356290936470032</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 620 0.00035623766598291695</internalNodes>
            <leafValues>-0.09955313056707382 0.3408018946647644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 621 -0.008326198905706406</internalNodes>
            <leafValues>-0.619384229183197 0.0582890547811985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 622 -0.003942626528441906</internalNodes>
            <leafValues>-0.5592637658119202 0.03950120881199837</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 623 -0.0013046645326539874</internalNodes>
            <leafValues>0.12600290775299072 -0.2995256781578064</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 624 -0.028607990592718124</internalNodes>
            <leafValues>0.3068053424358368 -0.09422966092824936</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 625 -0.001283185789361596</internalNodes>
            <leafValues>0.24006511270999908 -0.1930849552154541</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 626 -0.0034771577920764685</internalNodes>
            <leafValues>0.13797329366207123 -0.2259216457605362</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 627 0.045046452432870865</internalNodes>
            <leafValues>0.03522943705320358 -0.7229105830192566</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 628 0.00264000310562551</internalNodes>
            <leafValues>-0.10997778922319412 0.26232823729515076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 629 -0.24757055938243866</internalNodes>
            <leafValues>0.3033461570739746 -0.10297923535108566</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 630 0.32901567220687866</internalNodes>
            <leafValues>-0.11878900974988937 0.29431620240211487</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 631 -3.709095835802145e-05</internalNodes>
            <leafValues>0.21101218461990356 -0.18451517820358276</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 632 0.0010054210433736444</internalNodes>
            <leafValues>-0.08691807091236115 0.35594043135643005</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 633 -0.0622461661696434</internalNodes>
            <leafValues>0.3042394518852234 -0.09301815181970596</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 634 0.0024914240930229425</internalNodes>
            <leafValues>-0.1843836009502411 0.1591525673866272</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 635 0.03512154519557953</internalNodes>
            <leafValues>-0.07200099527835846 0.40808209776878357</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 636 0.0026915872003883123</internalNodes>
            <leafValues>0.0942019373178482 -0.4303412139415741</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 637 -0.1598750352859497</internalNodes>
            <leafValues>0.2285105586051941 -0.1423143744468689</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 567 -0.004990770015865564</internalNodes>
            <leafValues>-0.555747389793396 0.06105595827102661</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 288 0.5111055374145508</internalNodes>
            <leafValues>-0.059583161026239395 0.5522597432136536</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 638 -0.07863498479127884</internalNodes>
            <leafValues>0.09831748157739639 -0.29459404945373535</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 639 -0.029222669079899788</internalNodes>
            <leafValues>-0.4623951017856598 0.061212748289108276</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 640 0.01062870305031538</internalNodes>
            <leafValues>-0.04245273768901825 0.7024666666984558</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 641 -0.1310826689004898</internalNodes>
            <leafValues>-0.6742235422134399 0.04066673666238785</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 642 -0.0009730819147080183</internalNodes>
            <leafValues>0.28213122487068176 -0.10007848590612411</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 643 0.024197665974497795</internalNodes>
            <leafValues>0.046558305621147156 -0.8547717928886414</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 644 -0.011429409496486187</internalNodes>
            <leafValues>0.380316823720932 -0.07496456801891327</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 645 -0.008937663398683071</internalNodes>
            <leafValues>0.29003429412841797 -0.11090027540922165</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 646 -0.10917221009731293</internalNodes>
            <leafValues>-0.7203381061553955 0.03400230407714844</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 471 -0.042871035635471344</internalNodes>
            <leafValues>-0.5715643763542175 0.051289621740579605</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 647 -0.02876315452158451</internalNodes>
            <leafValues>0.4064231514930725 -0.08199714124202728</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 648 0.0001722579909255728</internalNodes>
            <leafValues>-0.23935730755329132 0.146771639585495</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 649 0.005144452676177025</internalNodes>
            <leafValues>0.04117213189601898 -0.5883883237838745</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 650 0.011870423331856728</internalNodes>
            <leafValues>-0.06531612575054169 0.4375289976596832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 651 3.993217433162499e-06</internalNodes>
            <leafValues>-0.14775952696800232 0.22868230938911438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 652 -0.0003294518974144012</internalNodes>
            <leafValues>0.19354651868343353 -0.12027919292449951</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 653 0.005594177171587944</internalNodes>
            <leafValues>0.056977856904268265 -0.45391911268234253</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 654 -0.020092787221074104</internalNodes>
            <leafValues>0.16999273002147675 -0.13562610745429993</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 655 0.0001551407331135124</internalNodes>
            <leafValues>-0.1480412781238556 0.16260689496994019</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 656 -0.007443882524967194</internalNodes>
            <leafValues>0.1682969331741333 -0.17762522399425507</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 657 -2.554905768192839e-05</internalNodes>
            <leafValues>0.20163178443908691 -0.16460417211055756</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 658 0.004811950959265232</internalNodes>
            <leafValues>0.046769291162490845 -0.5921414494514465</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 659 0.00957842729985714</internalNodes>
            <leafValues>-0.10316094011068344 0.2655062973499298</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 660 0.02449263632297516</internalNodes>
            <leafValues>-0.029096169397234917 0.5965952277183533</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 661 -0.008028148673474789</internalNodes>
            <leafValues>-0.5398564338684082 0.04941923916339874</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 662 0.017186975106596947</internalNodes>
            <leafValues>-0.1276475042104721 0.19546179473400116</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 663 0.009919718839228153</internalNodes>
            <leafValues>-0.06098225340247154 0.40328365564346313</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 664 0.0015501256566494703</internalNodes>
            <leafValues>-0.04945814609527588 0.4698597490787506</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 665 -0.03784368932247162</internalNodes>
            <leafValues>-0.6543845534324646 0.05100829526782036</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 666 -0.0014604602474719286</internalNodes>
            <leafValues>0.3937506377696991 -0.07286477088928223</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 667 -0.042537059634923935</internalNodes>
            <leafValues>-0.6364452242851257 0.0335671603679657</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 668 7.034632290014997e-05</internalNodes>
            <leafValues>-0.1446654498577118 0.1689264327287674</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 669 -2.915575350925792e-05</internalNodes>
            <leafValues>0.13730281591415405 -0.21919608116149902</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 670 0.705486536026001</internalNodes>
            <leafValues>-0.0804436132311821 0.3647705316543579</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 671 -0.000710921420250088</internalNodes>
            <leafValues>0.13107797503471375 -0.18067976832389832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 672 0.06311290711164474</internalNodes>
            <leafValues>0.04627927765250206 -0.7315678596496582</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 673 -0.01342110987752676</internalNodes>
            <leafValues>0.4028412699699402 -0.08432313054800034</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 674 0.0001328991202171892</internalNodes>
            <leafValues>-0.20152315497398376 0.16933901607990265</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 675 0.010570087470114231</internalNodes>
            <leafValues>-0.10740324854850769 0.2141590565443039</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 676 -0.00037057045847177505</internalNodes>
            <leafValues>0.11376842111349106 -0.22230678796768188</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 677 -0.02298905700445175</internalNodes>
            <leafValues>-0.5990827679634094 0.03840690851211548</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 678 -0.003331900341436267</internalNodes>
            <leafValues>0.12324463576078415 -0.2225540429353714</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 679 -0.008143475279211998</internalNodes>
            <leafValues>0.4068487286567688 -0.06622210144996643</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 680 -0.21374209225177765</internalNodes>
            <leafValues>0.24949707090854645 -0.10531889647245407</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 681 0.13243559002876282</internalNodes>
            <leafValues>-0.10526027530431747 0.33143654465675354</leafValues>
          </_>
        </weakClassifiers>
      </_>
    </stages>
    <features>
      <_>
        <rects>
          <_>4 0 23 20 -1.0</_>
          <_>4 10 23 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 20 2 -1.0</_>
          <_>9 0 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 17 10 2 -1.0</_>
          <_>6 17 5 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 28 4 -1.0</_>
          <_>7 10 14 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 11 30 9 -1.0</_>
          <_>10 14 10 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 12 17 8 -1.0</_>
          <_>5 16 17 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 8 4 12 -1.0</_>
          <_>26 14 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 11 2 5 -1.0</_>
          <_>4 11 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 12 -1.0</_>
          <_>1 6 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 15 20 -1.0</_>
          <_>6 10 15 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 21 3 -1.0</_>
          <_>9 0 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 16 3 -1.0</_>
          <_>8 17 8 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 30 15 -1.0</_>
          <_>10 10 10 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 11 8 7 -1.0</_>
          <_>24 11 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 4 3 16 -1.0</_>
          <_>27 12 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 12 7 -1.0</_>
          <_>4 10 4 7 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 4 9 8 -1.0</_>
          <_>5 4 3 8 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 4 3 16 -1.0</_>
          <_>1 12 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 11 24 9 -1.0</_>
          <_>8 14 8 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 12 2 -1.0</_>
          <_>21 0 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 8 12 12 -1.0</_>
          <_>8 11 12 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 14 4 5 -1.0</_>
          <_>26 14 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 16 1 -1.0</_>
          <_>8 0 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 16 12 3 -1.0</_>
          <_>6 16 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 30 20 -1.0</_>
          <_>0 10 30 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 27 15 -1.0</_>
          <_>9 9 9 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 7 8 -1.0</_>
          <_>12 4 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 7 6 13 -1.0</_>
          <_>14 7 3 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 7 14 12 -1.0</_>
          <_>9 13 14 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 3 20 -1.0</_>
          <_>0 5 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 10 2 6 -1.0</_>
          <_>4 10 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 2 20 2 -1.0</_>
          <_>20 2 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 2 14 -1.0</_>
          <_>26 7 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 14 12 3 -1.0</_>
          <_>24 14 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 14 20 6 -1.0</_>
          <_>6 17 20 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 20 -1.0</_>
          <_>1 5 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 2 16 -1.0</_>
          <_>27 4 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 18 30 2 -1.0</_>
          <_>10 18 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 14 1 -1.0</_>
          <_>9 1 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 10 9 -1.0</_>
          <_>10 4 10 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 7 4 9 -1.0</_>
          <_>7 10 4 3 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 8 6 -1.0</_>
          <_>22 10 4 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 18 18 -1.0</_>
          <_>5 9 18 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 10 4 -1.0</_>
          <_>5 10 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 21 6 -1.0</_>
          <_>7 16 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 5 13 6 -1.0</_>
          <_>8 7 13 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 28 16 -1.0</_>
          <_>9 0 14 16 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 10 10 7 -1.0</_>
          <_>25 10 5 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 4 16 -1.0</_>
          <_>0 12 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 15 2 2 -1.0</_>
          <_>4 15 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 16 15 4 -1.0</_>
          <_>7 18 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 18 14 2 -1.0</_>
          <_>10 19 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 6 -1.0</_>
          <_>0 3 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 8 5 -1.0</_>
          <_>20 6 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 5 4 12 -1.0</_>
          <_>26 8 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 16 3 4 -1.0</_>
          <_>1 17 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 2 8 -1.0</_>
          <_>7 0 1 4 2.0</_>
          <_>8 4 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 2 2 12 -1.0</_>
          <_>29 2 1 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 13 15 6 -1.0</_>
          <_>9 16 15 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 11 10 9 -1.0</_>
          <_>14 11 5 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 16 4 2 -1.0</_>
          <_>0 17 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 8 18 10 -1.0</_>
          <_>5 13 18 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 1 6 4 -1.0</_>
          <_>14 3 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 24 4 -1.0</_>
          <_>10 0 8 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 13 6 6 -1.0</_>
          <_>5 13 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 13 17 6 -1.0</_>
          <_>7 16 17 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 12 6 4 -1.0</_>
          <_>25 12 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 24 15 -1.0</_>
          <_>9 0 12 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 19 18 -1.0</_>
          <_>3 9 19 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 11 27 9 -1.0</_>
          <_>9 14 9 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 11 2 2 -1.0</_>
          <_>4 11 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 12 10 -1.0</_>
          <_>5 5 4 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 16 2 2 -1.0</_>
          <_>8 17 2 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>26 2 3 14 -1.0</_>
          <_>26 9 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 3 10 6 -1.0</_>
          <_>9 5 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 21 15 -1.0</_>
          <_>8 10 7 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 14 -1.0</_>
          <_>2 0 1 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 1 4 4 -1.0</_>
          <_>26 3 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 1 9 4 -1.0</_>
          <_>11 2 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 5 8 -1.0</_>
          <_>0 10 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 4 8 -1.0</_>
          <_>5 1 2 4 2.0</_>
          <_>7 5 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 11 1 9 -1.0</_>
          <_>29 14 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 30 6 -1.0</_>
          <_>10 15 10 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 0 12 12 -1.0</_>
          <_>23 0 6 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 8 15 12 -1.0</_>
          <_>7 14 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 15 3 -1.0</_>
          <_>9 0 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 5 6 -1.0</_>
          <_>15 3 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 18 1 2 -1.0</_>
          <_>9 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 0 14 10 -1.0</_>
          <_>21 0 7 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 9 8 10 -1.0</_>
          <_>26 9 4 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 12 2 4 -1.0</_>
          <_>5 12 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 6 8 -1.0</_>
          <_>4 5 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 24 18 -1.0</_>
          <_>3 9 24 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 5 8 -1.0</_>
          <_>0 5 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 4 10 6 -1.0</_>
          <_>8 6 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 20 -1.0</_>
          <_>0 5 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 2 12 18 -1.0</_>
          <_>20 8 4 6 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 27 15 -1.0</_>
          <_>10 0 9 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 10 4 -1.0</_>
          <_>8 2 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 6 13 6 -1.0</_>
          <_>17 9 13 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 2 5 9 -1.0</_>
          <_>25 5 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 4 5 16 -1.0</_>
          <_>25 12 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 16 6 -1.0</_>
          <_>6 8 16 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 3 10 6 -1.0</_>
          <_>7 5 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 3 10 11 -1.0</_>
          <_>25 3 5 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 14 2 4 -1.0</_>
          <_>27 14 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 14 1 6 -1.0</_>
          <_>28 16 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 16 3 3 -1.0</_>
          <_>27 17 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 9 18 9 -1.0</_>
          <_>17 12 6 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 4 12 -1.0</_>
          <_>12 0 2 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 17 6 1 -1.0</_>
          <_>6 17 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 18 2 -1.0</_>
          <_>9 0 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 8 13 12 -1.0</_>
          <_>10 14 13 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 16 22 4 -1.0</_>
          <_>4 18 22 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 14 6 6 -1.0</_>
          <_>10 17 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 11 2 9 -1.0</_>
          <_>3 11 1 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 0 8 3 -1.0</_>
          <_>20 0 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 18 6 2 -1.0</_>
          <_>13 18 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 18 12 2 -1.0</_>
          <_>13 18 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 27 6 -1.0</_>
          <_>9 15 9 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 3 8 11 -1.0</_>
          <_>4 3 4 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 7 5 8 -1.0</_>
          <_>7 9 5 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 20 -1.0</_>
          <_>0 10 4 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 2 13 -1.0</_>
          <_>1 4 1 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 6 18 6 -1.0</_>
          <_>7 8 18 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 8 3 3 -1.0</_>
          <_>25 8 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 4 1 10 -1.0</_>
          <_>24 9 1 5 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>27 2 2 8 -1.0</_>
          <_>23 6 2 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 2 4 -1.0</_>
          <_>7 0 1 2 2.0</_>
          <_>8 2 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 4 18 -1.0</_>
          <_>26 9 4 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 1 1 18 -1.0</_>
          <_>27 10 1 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 16 9 4 -1.0</_>
          <_>7 16 3 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 3 3 -1.0</_>
          <_>0 1 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 9 4 -1.0</_>
          <_>9 1 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 3 9 8 -1.0</_>
          <_>6 5 9 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>12 15 3 3 -1.0</_>
          <_>13 15 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 11 6 7 -1.0</_>
          <_>23 11 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 18 15 2 -1.0</_>
          <_>17 18 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 18 9 2 -1.0</_>
          <_>9 19 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 14 18 3 -1.0</_>
          <_>7 15 6 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 2 4 -1.0</_>
          <_>6 0 1 2 2.0</_>
          <_>7 2 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 9 4 5 -1.0</_>
          <_>16 9 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 18 20 1 -1.0</_>
          <_>20 18 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 5 17 12 -1.0</_>
          <_>8 9 17 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 18 1 2 -1.0</_>
          <_>6 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 10 3 -1.0</_>
          <_>8 0 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 2 4 4 -1.0</_>
          <_>13 2 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 14 17 6 -1.0</_>
          <_>5 17 17 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 1 15 16 -1.0</_>
          <_>14 9 15 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 18 3 2 -1.0</_>
          <_>0 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 2 13 6 -1.0</_>
          <_>8 4 13 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 12 8 -1.0</_>
          <_>21 0 6 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 18 1 2 -1.0</_>
          <_>19 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 14 16 6 -1.0</_>
          <_>7 16 16 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 13 21 6 -1.0</_>
          <_>8 15 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 16 12 -1.0</_>
          <_>6 11 16 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 12 2 8 -1.0</_>
          <_>1 16 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 19 12 1 -1.0</_>
          <_>9 19 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 19 16 1 -1.0</_>
          <_>12 19 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 18 2 2 -1.0</_>
          <_>1 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 0 5 20 -1.0</_>
          <_>25 5 5 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 4 28 15 -1.0</_>
          <_>9 4 14 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 6 8 6 -1.0</_>
          <_>26 10 4 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 15 2 -1.0</_>
          <_>18 2 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 6 20 -1.0</_>
          <_>0 10 6 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 1 3 -1.0</_>
          <_>2 2 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 9 6 -1.0</_>
          <_>8 2 9 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 4 8 -1.0</_>
          <_>5 4 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 10 10 -1.0</_>
          <_>5 7 5 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 8 8 -1.0</_>
          <_>9 2 8 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 16 4 4 -1.0</_>
          <_>1 18 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 7 6 6 -1.0</_>
          <_>18 10 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 4 14 -1.0</_>
          <_>0 13 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 8 6 12 -1.0</_>
          <_>15 8 3 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 12 1 -1.0</_>
          <_>14 0 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 18 7 2 -1.0</_>
          <_>2 19 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 10 11 10 -1.0</_>
          <_>11 15 11 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 18 1 2 -1.0</_>
          <_>17 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 1 9 9 -1.0</_>
          <_>8 4 9 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 19 18 1 -1.0</_>
          <_>12 19 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 14 12 -1.0</_>
          <_>7 0 7 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 8 2 11 -1.0</_>
          <_>26 8 1 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 17 4 -1.0</_>
          <_>6 18 17 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 15 12 -1.0</_>
          <_>6 11 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 19 4 1 -1.0</_>
          <_>4 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 12 3 -1.0</_>
          <_>11 0 4 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 6 1 -1.0</_>
          <_>12 1 2 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 18 15 2 -1.0</_>
          <_>13 18 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 6 1 14 -1.0</_>
          <_>28 13 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 3 20 -1.0</_>
          <_>1 10 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 30 6 -1.0</_>
          <_>10 16 10 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 4 8 -1.0</_>
          <_>4 5 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 7 9 9 -1.0</_>
          <_>4 10 3 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 2 4 14 -1.0</_>
          <_>26 9 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 18 3 2 -1.0</_>
          <_>1 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 6 12 6 -1.0</_>
          <_>8 8 12 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 11 4 9 -1.0</_>
          <_>0 14 4 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 4 8 3 -1.0</_>
          <_>24 4 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 8 4 -1.0</_>
          <_>13 2 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 8 6 -1.0</_>
          <_>9 2 8 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 3 10 -1.0</_>
          <_>27 5 3 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 4 4 -1.0</_>
          <_>0 2 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 18 2 2 -1.0</_>
          <_>8 18 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 12 6 2 -1.0</_>
          <_>4 13 6 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 2 6 -1.0</_>
          <_>5 1 1 3 2.0</_>
          <_>6 4 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 11 21 9 -1.0</_>
          <_>7 14 7 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 4 2 -1.0</_>
          <_>6 2 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 11 15 9 -1.0</_>
          <_>7 11 5 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 16 -1.0</_>
          <_>1 0 1 16 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 9 8 11 -1.0</_>
          <_>20 9 4 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 5 14 6 -1.0</_>
          <_>5 7 14 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 3 18 -1.0</_>
          <_>2 6 1 6 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 8 13 12 -1.0</_>
          <_>8 14 13 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 4 6 -1.0</_>
          <_>15 3 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 18 14 2 -1.0</_>
          <_>2 19 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 24 6 -1.0</_>
          <_>3 17 24 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 14 4 6 -1.0</_>
          <_>24 14 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 12 3 -1.0</_>
          <_>9 0 4 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 12 2 2 -1.0</_>
          <_>4 12 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 6 6 -1.0</_>
          <_>5 4 2 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 0 8 10 -1.0</_>
          <_>21 0 4 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 12 6 -1.0</_>
          <_>6 2 12 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 8 7 12 -1.0</_>
          <_>18 14 7 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 10 2 10 -1.0</_>
          <_>2 10 1 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 16 2 1 -1.0</_>
          <_>5 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 12 28 4 -1.0</_>
          <_>8 12 14 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 5 12 15 -1.0</_>
          <_>20 10 4 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 19 9 1 -1.0</_>
          <_>12 19 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 7 4 -1.0</_>
          <_>1 2 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 2 2 4 -1.0</_>
          <_>6 2 1 2 2.0</_>
          <_>7 4 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 16 15 4 -1.0</_>
          <_>7 17 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 18 1 2 -1.0</_>
          <_>25 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 25 6 -1.0</_>
          <_>3 17 25 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 15 4 3 -1.0</_>
          <_>26 16 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 7 10 -1.0</_>
          <_>12 5 7 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 8 6 10 -1.0</_>
          <_>19 13 6 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 12 -1.0</_>
          <_>0 3 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 11 2 -1.0</_>
          <_>8 1 11 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 2 2 18 -1.0</_>
          <_>24 2 1 9 2.0</_>
          <_>25 11 1 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 15 12 -1.0</_>
          <_>6 1 5 12 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 17 8 2 -1.0</_>
          <_>7 17 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 4 6 12 -1.0</_>
          <_>10 4 3 6 2.0</_>
          <_>13 10 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 3 13 -1.0</_>
          <_>2 5 1 13 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 28 17 -1.0</_>
          <_>8 1 14 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 18 18 -1.0</_>
          <_>7 9 18 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 6 3 4 -1.0</_>
          <_>4 6 1 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 4 14 3 -1.0</_>
          <_>6 5 14 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 4 6 -1.0</_>
          <_>0 16 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 6 15 -1.0</_>
          <_>2 10 2 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 3 2 -1.0</_>
          <_>1 1 3 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 11 2 2 -1.0</_>
          <_>2 11 1 1 2.0</_>
          <_>3 12 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 4 2 5 -1.0</_>
          <_>13 4 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 4 1 16 -1.0</_>
          <_>2 12 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 1 9 6 -1.0</_>
          <_>15 3 9 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 6 12 14 -1.0</_>
          <_>19 6 4 14 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 6 15 4 -1.0</_>
          <_>7 7 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 18 6 1 -1.0</_>
          <_>23 18 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 12 8 8 -1.0</_>
          <_>7 14 8 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 5 18 15 -1.0</_>
          <_>17 10 6 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 28 1 -1.0</_>
          <_>14 0 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 15 3 -1.0</_>
          <_>13 0 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 2 11 -1.0</_>
          <_>28 0 1 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 2 7 -1.0</_>
          <_>4 4 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 7 6 3 -1.0</_>
          <_>25 7 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 17 1 2 -1.0</_>
          <_>6 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 10 11 10 -1.0</_>
          <_>9 15 11 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 14 8 -1.0</_>
          <_>1 0 7 4 2.0</_>
          <_>8 4 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 16 2 1 -1.0</_>
          <_>25 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 20 13 -1.0</_>
          <_>9 0 10 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 19 6 1 -1.0</_>
          <_>4 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 18 1 2 -1.0</_>
          <_>10 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 3 1 14 -1.0</_>
          <_>27 10 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 14 19 6 -1.0</_>
          <_>5 16 19 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 6 19 6 -1.0</_>
          <_>3 8 19 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 16 1 -1.0</_>
          <_>5 0 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 18 4 2 -1.0</_>
          <_>12 18 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 2 4 -1.0</_>
          <_>5 0 1 2 2.0</_>
          <_>6 2 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 14 6 -1.0</_>
          <_>8 2 14 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 13 2 4 -1.0</_>
          <_>28 14 1 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>22 17 2 2 -1.0</_>
          <_>23 17 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 3 4 3 -1.0</_>
          <_>2 3 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 20 2 -1.0</_>
          <_>7 0 10 1 2.0</_>
          <_>17 1 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 9 2 1 -1.0</_>
          <_>4 9 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 6 3 9 -1.0</_>
          <_>7 9 3 3 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 15 28 2 -1.0</_>
          <_>7 15 14 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 19 16 1 -1.0</_>
          <_>14 19 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 28 14 -1.0</_>
          <_>9 0 14 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 4 3 -1.0</_>
          <_>7 16 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 5 21 15 -1.0</_>
          <_>16 10 7 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 8 4 8 -1.0</_>
          <_>26 10 2 8 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 13 24 7 -1.0</_>
          <_>12 13 12 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 7 8 -1.0</_>
          <_>0 10 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 6 7 6 -1.0</_>
          <_>10 8 7 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 3 15 -1.0</_>
          <_>2 10 1 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 4 -1.0</_>
          <_>0 2 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 2 20 -1.0</_>
          <_>27 5 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 3 4 17 -1.0</_>
          <_>14 3 2 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 4 14 4 -1.0</_>
          <_>6 5 14 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 5 6 10 -1.0</_>
          <_>24 5 2 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 4 1 16 -1.0</_>
          <_>29 12 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 14 8 6 -1.0</_>
          <_>13 17 8 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 2 6 -1.0</_>
          <_>6 0 1 3 2.0</_>
          <_>7 3 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 2 4 -1.0</_>
          <_>6 1 1 2 2.0</_>
          <_>7 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 12 2 -1.0</_>
          <_>8 0 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 17 21 2 -1.0</_>
          <_>1 18 21 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 9 12 11 -1.0</_>
          <_>13 9 4 11 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 2 13 -1.0</_>
          <_>1 2 1 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 0 10 8 -1.0</_>
          <_>20 4 10 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 16 2 2 -1.0</_>
          <_>4 16 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 18 16 2 -1.0</_>
          <_>7 19 16 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 17 4 3 -1.0</_>
          <_>11 17 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 3 4 8 -1.0</_>
          <_>11 3 2 4 2.0</_>
          <_>13 7 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 7 3 -1.0</_>
          <_>8 1 7 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 19 21 1 -1.0</_>
          <_>11 19 7 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 11 6 2 -1.0</_>
          <_>26 11 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 7 3 12 -1.0</_>
          <_>20 11 3 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 1 4 15 -1.0</_>
          <_>26 6 4 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 20 11 -1.0</_>
          <_>5 5 10 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 3 8 -1.0</_>
          <_>5 4 3 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 18 20 2 -1.0</_>
          <_>20 18 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 13 4 -1.0</_>
          <_>6 8 13 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 21 2 -1.0</_>
          <_>13 0 7 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 18 7 2 -1.0</_>
          <_>12 19 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 10 8 7 -1.0</_>
          <_>10 10 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 18 2 1 -1.0</_>
          <_>27 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 3 3 16 -1.0</_>
          <_>27 11 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 2 4 2 -1.0</_>
          <_>4 2 2 1 2.0</_>
          <_>6 3 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 2 12 -1.0</_>
          <_>6 6 2 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>25 13 2 3 -1.0</_>
          <_>26 13 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 11 5 4 -1.0</_>
          <_>4 13 5 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>21 5 6 15 -1.0</_>
          <_>23 10 2 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 27 9 -1.0</_>
          <_>10 14 9 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 2 5 12 -1.0</_>
          <_>1 8 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 14 1 -1.0</_>
          <_>7 0 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 17 21 1 -1.0</_>
          <_>8 17 7 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 18 10 2 -1.0</_>
          <_>2 18 5 1 2.0</_>
          <_>7 19 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 4 12 9 -1.0</_>
          <_>5 4 6 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 14 1 6 -1.0</_>
          <_>2 17 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 4 3 -1.0</_>
          <_>13 0 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 4 19 16 -1.0</_>
          <_>7 8 19 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 7 9 10 -1.0</_>
          <_>5 7 3 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 8 2 -1.0</_>
          <_>22 6 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 18 8 1 -1.0</_>
          <_>11 18 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 8 7 12 -1.0</_>
          <_>9 11 7 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 14 2 1 -1.0</_>
          <_>24 14 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 12 7 8 -1.0</_>
          <_>23 16 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 2 3 6 -1.0</_>
          <_>11 4 3 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 4 4 -1.0</_>
          <_>13 0 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 2 9 -1.0</_>
          <_>12 3 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 19 2 1 -1.0</_>
          <_>4 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 11 3 4 -1.0</_>
          <_>27 12 1 4 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 2 10 -1.0</_>
          <_>0 11 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 2 4 -1.0</_>
          <_>5 1 1 2 2.0</_>
          <_>6 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 3 1 -1.0</_>
          <_>4 7 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 2 11 -1.0</_>
          <_>4 5 1 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 16 28 1 -1.0</_>
          <_>7 16 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 28 17 -1.0</_>
          <_>9 0 14 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 2 4 18 -1.0</_>
          <_>25 11 4 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 0 9 18 -1.0</_>
          <_>18 9 9 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 5 8 14 -1.0</_>
          <_>21 5 4 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 2 2 -1.0</_>
          <_>0 18 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 8 2 6 -1.0</_>
          <_>24 11 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 4 13 6 -1.0</_>
          <_>5 6 13 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 18 2 2 -1.0</_>
          <_>23 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 6 8 -1.0</_>
          <_>10 3 3 4 2.0</_>
          <_>13 7 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 9 4 4 -1.0</_>
          <_>9 10 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 14 10 -1.0</_>
          <_>12 0 7 5 2.0</_>
          <_>19 5 7 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 17 10 2 -1.0</_>
          <_>9 18 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 14 21 6 -1.0</_>
          <_>8 16 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 3 14 -1.0</_>
          <_>1 8 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 18 5 2 -1.0</_>
          <_>25 19 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 3 7 12 -1.0</_>
          <_>0 6 7 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 18 15 2 -1.0</_>
          <_>16 18 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 9 20 11 -1.0</_>
          <_>5 9 10 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 2 2 10 -1.0</_>
          <_>4 2 1 5 2.0</_>
          <_>5 7 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 30 13 -1.0</_>
          <_>15 7 15 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 16 2 1 -1.0</_>
          <_>23 17 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 5 12 15 -1.0</_>
          <_>10 10 12 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 4 8 -1.0</_>
          <_>1 2 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 23 2 -1.0</_>
          <_>4 19 23 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 8 2 -1.0</_>
          <_>9 0 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 8 15 12 -1.0</_>
          <_>10 14 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 6 9 -1.0</_>
          <_>15 3 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 0 9 12 -1.0</_>
          <_>21 4 9 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 9 15 9 -1.0</_>
          <_>5 12 5 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 4 7 8 -1.0</_>
          <_>7 6 7 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 2 1 18 -1.0</_>
          <_>23 8 1 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 19 18 1 -1.0</_>
          <_>10 19 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 4 2 16 -1.0</_>
          <_>28 12 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 8 2 4 -1.0</_>
          <_>13 8 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 16 6 4 -1.0</_>
          <_>16 18 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 16 8 4 -1.0</_>
          <_>13 16 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 12 12 8 -1.0</_>
          <_>17 12 4 8 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 13 20 -1.0</_>
          <_>0 10 13 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 17 11 3 -1.0</_>
          <_>6 18 11 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 26 13 -1.0</_>
          <_>13 7 13 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 18 1 2 -1.0</_>
          <_>11 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 14 6 6 -1.0</_>
          <_>24 17 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 2 4 -1.0</_>
          <_>4 7 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 16 4 4 -1.0</_>
          <_>0 18 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 4 3 -1.0</_>
          <_>13 0 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 16 4 -1.0</_>
          <_>6 7 16 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 8 4 12 -1.0</_>
          <_>27 8 2 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 1 20 2 -1.0</_>
          <_>7 1 10 1 2.0</_>
          <_>17 2 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 8 4 5 -1.0</_>
          <_>25 8 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 19 2 1 -1.0</_>
          <_>5 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 15 1 -1.0</_>
          <_>8 0 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 15 8 4 -1.0</_>
          <_>13 15 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 1 4 19 -1.0</_>
          <_>28 1 2 19 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 10 -1.0</_>
          <_>0 5 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 16 5 2 -1.0</_>
          <_>14 17 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 19 12 1 -1.0</_>
          <_>22 19 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 9 2 4 -1.0</_>
          <_>27 11 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 19 15 1 -1.0</_>
          <_>15 19 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 2 12 -1.0</_>
          <_>3 4 1 6 2.0</_>
          <_>4 10 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 1 9 6 -1.0</_>
          <_>21 4 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 1 8 4 -1.0</_>
          <_>16 1 4 2 2.0</_>
          <_>20 3 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 2 27 14 -1.0</_>
          <_>11 2 9 14 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 12 4 2 -1.0</_>
          <_>25 12 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 5 10 -1.0</_>
          <_>0 13 5 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 12 3 5 -1.0</_>
          <_>28 13 1 5 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>4 6 16 4 -1.0</_>
          <_>4 7 16 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 2 3 -1.0</_>
          <_>14 0 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 3 8 3 -1.0</_>
          <_>21 3 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 2 24 17 -1.0</_>
          <_>12 2 12 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 6 8 14 -1.0</_>
          <_>21 6 4 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 7 5 12 -1.0</_>
          <_>12 10 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 1 4 -1.0</_>
          <_>5 18 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 14 4 2 -1.0</_>
          <_>4 15 4 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 17 2 1 -1.0</_>
          <_>7 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 18 -1.0</_>
          <_>2 0 1 18 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 16 17 4 -1.0</_>
          <_>8 17 17 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 0 13 18 -1.0</_>
          <_>17 9 13 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 19 3 -1.0</_>
          <_>3 5 19 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 16 -1.0</_>
          <_>0 8 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 5 4 -1.0</_>
          <_>13 1 5 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 18 3 2 -1.0</_>
          <_>21 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 2 1 -1.0</_>
          <_>4 5 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 6 15 -1.0</_>
          <_>4 5 2 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 1 4 9 -1.0</_>
          <_>14 1 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 27 15 -1.0</_>
          <_>11 10 9 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 16 1 4 -1.0</_>
          <_>14 18 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 10 5 6 -1.0</_>
          <_>9 13 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 18 1 2 -1.0</_>
          <_>7 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 1 14 4 -1.0</_>
          <_>14 1 7 2 2.0</_>
          <_>21 3 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 5 14 -1.0</_>
          <_>18 13 5 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 6 6 3 -1.0</_>
          <_>23 6 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 1 4 6 -1.0</_>
          <_>13 1 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 2 4 -1.0</_>
          <_>5 2 1 2 2.0</_>
          <_>6 4 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 7 4 12 -1.0</_>
          <_>22 11 4 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 4 17 6 -1.0</_>
          <_>5 6 17 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 17 24 1 -1.0</_>
          <_>10 17 8 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 4 3 2 -1.0</_>
          <_>5 4 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 3 20 -1.0</_>
          <_>0 10 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 18 3 -1.0</_>
          <_>12 1 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 13 12 4 -1.0</_>
          <_>6 13 4 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 1 4 16 -1.0</_>
          <_>26 9 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 19 21 1 -1.0</_>
          <_>9 19 7 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 8 8 12 -1.0</_>
          <_>22 8 4 6 2.0</_>
          <_>26 14 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 7 9 -1.0</_>
          <_>18 9 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 6 3 1 -1.0</_>
          <_>4 6 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 8 15 -1.0</_>
          <_>2 0 4 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 19 15 1 -1.0</_>
          <_>18 19 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 11 2 7 -1.0</_>
          <_>28 12 1 7 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 16 2 1 -1.0</_>
          <_>24 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 5 12 15 -1.0</_>
          <_>18 5 4 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 13 24 1 -1.0</_>
          <_>18 13 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 3 3 1 -1.0</_>
          <_>9 4 1 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 12 3 -1.0</_>
          <_>5 5 4 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 2 2 -1.0</_>
          <_>4 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 12 10 8 -1.0</_>
          <_>8 14 10 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 6 4 14 -1.0</_>
          <_>26 13 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 4 2 3 -1.0</_>
          <_>23 4 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 8 8 5 -1.0</_>
          <_>17 8 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 18 4 2 -1.0</_>
          <_>26 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 13 -1.0</_>
          <_>1 0 1 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 5 9 15 -1.0</_>
          <_>19 5 3 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 19 4 1 -1.0</_>
          <_>28 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 0 1 20 -1.0</_>
          <_>29 10 1 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 3 6 6 -1.0</_>
          <_>26 5 2 6 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 30 12 -1.0</_>
          <_>10 12 10 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 4 4 6 -1.0</_>
          <_>11 4 2 3 2.0</_>
          <_>13 7 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 3 2 3 -1.0</_>
          <_>7 4 2 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 8 3 -1.0</_>
          <_>6 17 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 18 2 1 -1.0</_>
          <_>9 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 11 20 -1.0</_>
          <_>0 10 11 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 2 2 -1.0</_>
          <_>5 1 1 1 2.0</_>
          <_>6 2 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 16 9 3 -1.0</_>
          <_>12 17 9 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 14 3 6 -1.0</_>
          <_>18 16 3 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 2 4 7 -1.0</_>
          <_>28 2 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 3 2 4 -1.0</_>
          <_>22 3 1 2 2.0</_>
          <_>23 5 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 15 8 1 -1.0</_>
          <_>10 15 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 18 12 2 -1.0</_>
          <_>12 18 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 15 1 -1.0</_>
          <_>9 0 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 4 13 16 -1.0</_>
          <_>11 8 13 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 19 6 1 -1.0</_>
          <_>25 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 14 27 6 -1.0</_>
          <_>10 16 9 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 16 2 4 -1.0</_>
          <_>17 18 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 5 8 -1.0</_>
          <_>1 4 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 17 1 2 -1.0</_>
          <_>14 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 4 6 -1.0</_>
          <_>4 7 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 3 6 -1.0</_>
          <_>7 2 1 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 6 3 1 -1.0</_>
          <_>5 6 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 30 10 -1.0</_>
          <_>15 10 15 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 12 2 -1.0</_>
          <_>14 0 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 8 12 -1.0</_>
          <_>10 0 4 6 2.0</_>
          <_>14 6 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 15 1 4 -1.0</_>
          <_>2 17 1 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 21 6 -1.0</_>
          <_>12 4 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 4 9 16 -1.0</_>
          <_>20 4 3 16 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 8 1 12 -1.0</_>
          <_>2 14 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 16 20 -1.0</_>
          <_>12 0 8 20 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 6 2 6 -1.0</_>
          <_>15 6 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 14 2 3 -1.0</_>
          <_>23 14 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 5 4 5 -1.0</_>
          <_>26 5 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 2 18 -1.0</_>
          <_>0 11 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 6 2 4 -1.0</_>
          <_>2 6 1 2 2.0</_>
          <_>3 8 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 0 9 6 -1.0</_>
          <_>19 3 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 9 9 6 -1.0</_>
          <_>3 9 3 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 17 2 2 -1.0</_>
          <_>13 17 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 17 4 3 -1.0</_>
          <_>13 17 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 11 1 2 -1.0</_>
          <_>27 12 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 13 21 6 -1.0</_>
          <_>9 15 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 2 8 7 -1.0</_>
          <_>22 2 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 4 10 14 -1.0</_>
          <_>5 4 5 7 2.0</_>
          <_>10 11 5 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 0 5 6 -1.0</_>
          <_>25 3 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 1 6 8 -1.0</_>
          <_>14 3 6 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 6 10 14 -1.0</_>
          <_>12 13 10 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 0 6 3 -1.0</_>
          <_>21 0 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 5 2 -1.0</_>
          <_>9 2 5 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>5 18 2 2 -1.0</_>
          <_>6 18 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 2 2 -1.0</_>
          <_>5 2 1 1 2.0</_>
          <_>6 3 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 18 1 2 -1.0</_>
          <_>14 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 16 8 4 -1.0</_>
          <_>13 18 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 14 2 6 -1.0</_>
          <_>22 17 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 4 14 -1.0</_>
          <_>9 0 2 7 2.0</_>
          <_>11 7 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 4 2 -1.0</_>
          <_>4 5 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 5 12 15 -1.0</_>
          <_>14 5 6 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 13 18 -1.0</_>
          <_>0 11 13 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 19 4 1 -1.0</_>
          <_>26 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 6 6 8 -1.0</_>
          <_>6 8 6 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 12 24 2 -1.0</_>
          <_>18 12 12 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 8 6 3 -1.0</_>
          <_>9 9 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 6 11 3 -1.0</_>
          <_>8 7 11 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 19 4 1 -1.0</_>
          <_>3 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 1 2 -1.0</_>
          <_>4 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 30 6 -1.0</_>
          <_>15 0 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 14 11 -1.0</_>
          <_>7 0 7 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 3 2 -1.0</_>
          <_>4 8 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 4 4 -1.0</_>
          <_>12 3 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 16 8 4 -1.0</_>
          <_>5 16 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 18 -1.0</_>
          <_>0 6 4 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 10 1 10 -1.0</_>
          <_>2 15 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 16 4 4 -1.0</_>
          <_>26 18 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 3 1 -1.0</_>
          <_>6 2 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 5 10 4 -1.0</_>
          <_>17 6 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 14 2 6 -1.0</_>
          <_>24 14 1 3 2.0</_>
          <_>25 17 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 12 16 -1.0</_>
          <_>14 0 4 16 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 12 8 8 -1.0</_>
          <_>11 12 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 24 16 -1.0</_>
          <_>12 0 12 16 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 17 2 1 -1.0</_>
          <_>6 18 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>21 18 2 2 -1.0</_>
          <_>21 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 2 4 -1.0</_>
          <_>3 5 1 2 2.0</_>
          <_>4 7 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 2 4 -1.0</_>
          <_>2 2 2 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 1 2 -1.0</_>
          <_>1 1 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 8 27 12 -1.0</_>
          <_>10 12 9 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 1 6 18 -1.0</_>
          <_>26 7 2 6 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 7 3 2 -1.0</_>
          <_>5 7 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 12 1 -1.0</_>
          <_>6 0 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 15 6 -1.0</_>
          <_>5 16 5 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 11 7 2 -1.0</_>
          <_>4 12 7 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>25 4 5 4 -1.0</_>
          <_>24 5 5 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>14 8 9 6 -1.0</_>
          <_>17 8 3 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 12 4 4 -1.0</_>
          <_>6 13 4 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 13 6 1 -1.0</_>
          <_>4 13 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 2 16 -1.0</_>
          <_>1 9 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 4 8 16 -1.0</_>
          <_>22 4 4 8 2.0</_>
          <_>26 12 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 18 4 -1.0</_>
          <_>11 16 6 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 5 4 5 -1.0</_>
          <_>11 5 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 21 3 -1.0</_>
          <_>11 17 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 6 4 5 -1.0</_>
          <_>4 6 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 16 14 2 -1.0</_>
          <_>8 17 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 2 1 18 -1.0</_>
          <_>29 11 1 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 3 9 -1.0</_>
          <_>12 0 1 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 2 2 6 -1.0</_>
          <_>22 2 1 3 2.0</_>
          <_>23 5 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 10 3 -1.0</_>
          <_>9 1 10 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 4 3 -1.0</_>
          <_>0 5 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 2 18 2 -1.0</_>
          <_>11 2 9 1 2.0</_>
          <_>20 3 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 21 15 -1.0</_>
          <_>10 0 7 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 19 8 1 -1.0</_>
          <_>11 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 6 4 10 -1.0</_>
          <_>26 11 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 6 4 12 -1.0</_>
          <_>24 6 2 6 2.0</_>
          <_>26 12 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 1 2 12 -1.0</_>
          <_>24 5 2 4 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 7 6 4 -1.0</_>
          <_>10 8 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 5 9 15 -1.0</_>
          <_>22 10 3 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 13 1 2 -1.0</_>
          <_>28 14 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 2 14 -1.0</_>
          <_>2 7 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 8 1 3 -1.0</_>
          <_>12 9 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 3 12 10 -1.0</_>
          <_>0 8 12 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 0 4 2 -1.0</_>
          <_>6 0 2 1 2.0</_>
          <_>8 1 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 1 4 4 -1.0</_>
          <_>8 1 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 6 2 -1.0</_>
          <_>0 1 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 18 10 -1.0</_>
          <_>6 1 6 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 6 12 14 -1.0</_>
          <_>15 6 6 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 10 12 10 -1.0</_>
          <_>18 10 4 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 8 15 12 -1.0</_>
          <_>11 14 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 18 2 2 -1.0</_>
          <_>8 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 21 3 -1.0</_>
          <_>10 1 7 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 15 4 1 -1.0</_>
          <_>5 17 2 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>8 6 7 2 -1.0</_>
          <_>8 7 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 2 4 6 -1.0</_>
          <_>20 5 4 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>24 15 2 3 -1.0</_>
          <_>25 16 1 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>7 15 18 4 -1.0</_>
          <_>7 17 18 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 19 2 1 -1.0</_>
          <_>26 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 17 1 2 -1.0</_>
          <_>16 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 5 3 1 -1.0</_>
          <_>6 5 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 4 3 -1.0</_>
          <_>4 4 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 7 2 12 -1.0</_>
          <_>1 11 2 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 19 2 1 -1.0</_>
          <_>23 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 0 4 4 -1.0</_>
          <_>21 1 2 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>26 14 2 4 -1.0</_>
          <_>27 15 1 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 2 2 -1.0</_>
          <_>6 1 1 1 2.0</_>
          <_>7 2 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 19 12 1 -1.0</_>
          <_>12 19 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 9 1 -1.0</_>
          <_>12 0 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 18 15 2 -1.0</_>
          <_>11 18 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 9 7 4 -1.0</_>
          <_>3 11 7 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>3 11 2 3 -1.0</_>
          <_>4 11 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 3 14 -1.0</_>
          <_>26 7 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 5 16 -1.0</_>
          <_>0 9 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 3 3 -1.0</_>
          <_>5 7 3 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 21 9 -1.0</_>
          <_>8 14 7 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 30 11 -1.0</_>
          <_>10 0 10 11 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 2 2 4 -1.0</_>
          <_>11 2 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 3 2 4 -1.0</_>
          <_>6 3 1 2 2.0</_>
          <_>7 5 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 24 14 -1.0</_>
          <_>3 4 12 7 2.0</_>
          <_>15 11 12 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 12 1 -1.0</_>
          <_>15 0 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 1 11 6 -1.0</_>
          <_>7 3 11 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 4 5 -1.0</_>
          <_>14 0 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 28 9 -1.0</_>
          <_>8 11 14 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 0 12 18 -1.0</_>
          <_>14 9 12 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 9 12 10 -1.0</_>
          <_>9 9 6 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 4 7 4 -1.0</_>
          <_>6 5 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 5 12 15 -1.0</_>
          <_>19 5 4 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 6 3 -1.0</_>
          <_>11 1 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 14 5 6 -1.0</_>
          <_>25 17 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 12 4 4 -1.0</_>
          <_>26 13 2 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 7 6 12 -1.0</_>
          <_>23 7 3 6 2.0</_>
          <_>26 13 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 0 6 18 -1.0</_>
          <_>26 6 2 6 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 12 24 1 -1.0</_>
          <_>17 12 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 1 2 -1.0</_>
          <_>3 18 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 2 16 -1.0</_>
          <_>13 2 1 8 2.0</_>
          <_>14 10 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 16 20 4 -1.0</_>
          <_>3 17 20 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 10 2 2 -1.0</_>
          <_>14 10 1 1 2.0</_>
          <_>15 11 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 5 2 6 -1.0</_>
          <_>24 5 1 3 2.0</_>
          <_>25 8 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 14 1 4 -1.0</_>
          <_>2 16 1 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>4 1 15 8 -1.0</_>
          <_>4 3 15 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 12 2 1 -1.0</_>
          <_>25 12 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 14 12 4 -1.0</_>
          <_>9 16 12 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 12 1 3 -1.0</_>
          <_>11 13 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 15 -1.0</_>
          <_>2 0 1 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 6 8 7 -1.0</_>
          <_>21 6 4 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 3 8 -1.0</_>
          <_>13 2 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 16 8 3 -1.0</_>
          <_>14 16 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 1 12 3 -1.0</_>
          <_>7 2 4 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 6 17 3 -1.0</_>
          <_>5 7 17 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 1 2 4 -1.0</_>
          <_>22 1 1 2 2.0</_>
          <_>23 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 7 9 -1.0</_>
          <_>0 11 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 1 2 4 -1.0</_>
          <_>4 1 1 2 2.0</_>
          <_>5 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 20 -1.0</_>
          <_>2 0 2 20 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 16 1 2 -1.0</_>
          <_>20 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 19 2 1 -1.0</_>
          <_>9 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 27 15 -1.0</_>
          <_>10 10 9 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 11 2 6 -1.0</_>
          <_>3 11 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 11 21 2 -1.0</_>
          <_>12 11 7 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 10 8 2 -1.0</_>
          <_>3 11 8 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>22 12 2 3 -1.0</_>
          <_>23 12 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 3 15 2 -1.0</_>
          <_>17 3 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 13 2 7 -1.0</_>
          <_>6 13 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 5 9 -1.0</_>
          <_>0 9 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 2 18 -1.0</_>
          <_>2 9 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 18 3 -1.0</_>
          <_>1 10 18 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 21 19 -1.0</_>
          <_>16 1 7 19 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 4 24 10 -1.0</_>
          <_>10 4 12 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
    </features>
  </cascade>
</opencv_storage>
