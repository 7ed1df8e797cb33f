<?xml version="1.0"?>
<opencv_storage>
  <cascade type_id="opencv-cascade-classifier">
    <stageType>BOOST</stageType>
    <featureType>HAAR</featureType>
    <height>20</height>
    <width>30</width>
    <stageParams>
      <maxWeakCount>148</maxWeakCount>
    </stageParams>
    <featureParams>
      <maxCatCount>0</maxCatCount>
    </featureParams>
    <stageNum>16</stageNum>
    <stages>
      <_>
        <maxWeakCount>9</maxWeakCount>
        <stageThreshold>-1.9377977848052979</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 0 -0.17516569793224335</internalNodes>
            <leafValues>0.5942831039428711 -0.7039868831634521</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 1 0.037560876458883286</internalNodes>
            <leafValues>-0.46020594239234924 0.7094560265541077</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 2 -0.006841910537332296</internalNodes>
            <leafValues>0.4452764093875885 -0.39456072449684143</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 3 0.5055758357048035</internalNodes>
            <leafValues>-0.2378215342760086 0.6595425009727478</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 4 -0.11535709351301193</internalNodes>
            <leafValues>0.6375929713249207 -0.19935181736946106</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 5 0.01732415333390236</internalNodes>
            <leafValues>0.21846903860569 -0.570466935634613</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 6 0.014332219026982784</internalNodes>
            <leafValues>0.15689599514007568 -0.6870198249816895</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 7 0.011949105188250542</internalNodes>
            <leafValues>-0.41167524456977844 0.28542405366897583</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 8 -0.0013889240799471736</internalNodes>
            <leafValues>0.3885107934474945 -0.3080601394176483</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>17</maxWeakCount>
        <stageThreshold>-1.8389264345169067</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 9 -0.25931498408317566</internalNodes>
            <leafValues>0.5705598592758179 -0.5201682448387146</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 10 0.060030948370695114</internalNodes>
            <leafValues>-0.4028806686401367 0.5595530867576599</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 11 -0.01458719465881586</internalNodes>
            <leafValues>0.5038996934890747 -0.3682918846607208</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 12 0.12917594611644745</internalNodes>
            <leafValues>-0.2677362561225891 0.70260089635849</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 13 0.03375925496220589</internalNodes>
            <leafValues>0.15754204988479614 -0.8117021918296814</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 14 0.010831650346517563</internalNodes>
            <leafValues>-0.23642340302467346 0.46508899331092834</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 15 0.024944745004177094</internalNodes>
            <leafValues>0.13402527570724487 -0.7776440382003784</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 16 -0.26387473940849304</internalNodes>
            <leafValues>0.717430591583252 -0.1422826200723648</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 17 0.004741091281175613</internalNodes>
            <leafValues>-0.197535440325737 0.43606042861938477</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 18 -0.02404635213315487</internalNodes>
            <leafValues>0.6864310503005981 -0.18067792057991028</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 19 -0.002224850468337536</internalNodes>
            <leafValues>0.4229957163333893 -0.1944528967142105</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 20 -0.01713130809366703</internalNodes>
            <leafValues>0.4292100965976715 -0.24493026733398438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 21 0.24677404761314392</internalNodes>
            <leafValues>-0.2026505470275879 0.3641638159751892</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 22 -0.3945067524909973</internalNodes>
            <leafValues>0.6005777716636658 -0.1904149353504181</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 23 0.016404757276177406</internalNodes>
            <leafValues>0.1710638701915741 -0.5880990624427795</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 24 0.010399366728961468</internalNodes>
            <leafValues>0.1322670429944992 -0.6552655696868896</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 25 0.22879981994628906</internalNodes>
            <leafValues>-0.12166700512170792 0.6149316430091858</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>17</maxWeakCount>
        <stageThreshold>-1.5949649810791016</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 26 -0.04928615316748619</internalNodes>
            <leafValues>0.4350883960723877 -0.4830133020877838</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 27 0.0666920393705368</internalNodes>
            <leafValues>-0.4229173958301544 0.48094436526298523</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 28 -0.20125101506710052</internalNodes>
            <leafValues>0.30213475227355957 -0.5182675719261169</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 29 0.5848998427391052</internalNodes>
            <leafValues>-0.216628760099411 0.6249538660049438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 30 -0.00438411021605134</internalNodes>
            <leafValues>0.44407886266708374 -0.3496190905570984</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 31 0.033132024109363556</internalNodes>
            <leafValues>-0.18735621869564056 0.4479546546936035</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 32 -0.005066987127065659</internalNodes>
            <leafValues>0.3628728687763214 -0.22423511743545532</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 33 0.31129190325737</internalNodes>
            <leafValues>-0.12829367816448212 0.5594480037689209</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 34 0.010602635331451893</internalNodes>
            <leafValues>-0.26641082763671875 0.34499314427375793</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 35 0.03142247349023819</internalNodes>
            <leafValues>0.1375192105770111 -0.6350775361061096</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 36 0.022550569847226143</internalNodes>
            <leafValues>-0.3364700973033905 0.23643408715724945</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 37 0.18561096489429474</internalNodes>
            <leafValues>-0.09879180043935776 0.72176593542099</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 38 -0.21130317449569702</internalNodes>
            <leafValues>0.5469865202903748 -0.1858227252960205</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 39 0.010075858794152737</internalNodes>
            <leafValues>0.1406983584165573 -0.6157780289649963</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 40 -0.036597173660993576</internalNodes>
            <leafValues>0.511254072189331 -0.2044317126274109</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 41 -0.007764209061861038</internalNodes>
            <leafValues>0.5174949169158936 -0.11313024908304214</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 42 0.006994591560214758</internalNodes>
            <leafValues>0.132223978638649 -0.6124701499938965</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>19</maxWeakCount>
        <stageThreshold>-1.488407850265503</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 43 -0.009905117563903332</internalNodes>
            <leafValues>0.3156470060348511 -0.5771461129188538</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 44 0.030533315613865852</internalNodes>
            <leafValues>-0.38220879435539246 0.48997461795806885</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 45 -0.24579598009586334</internalNodes>
            <leafValues>0.6429407596588135 -0.1806996911764145</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 46 0.027917183935642242</internalNodes>
            <leafValues>-0.19309119880199432 0.4953553378582001</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 47 0.30449792742729187</internalNodes>
            <leafValues>-0.1571904718875885 0.593244194984436</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 48 0.04525246098637581</internalNodes>
            <leafValues>-0.23718079924583435 0.3605751693248749</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 49 -0.02176697365939617</internalNodes>
            <leafValues>0.5498412847518921 -0.1413038671016693</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 50 0.010156944394111633</internalNodes>
            <leafValues>0.11481436342000961 -0.7328402996063232</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 51 -0.010513796471059322</internalNodes>
            <leafValues>-0.812873899936676 0.07391124963760376</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 52 -0.22613374888896942</internalNodes>
            <leafValues>0.5048452019691467 -0.15974105894565582</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 53 0.22269830107688904</internalNodes>
            <leafValues>-0.1933135688304901 0.39682692289352417</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 54 -0.1973329782485962</internalNodes>
            <leafValues>0.29929119348526 -0.2726057469844818</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 55 0.09816639125347137</internalNodes>
            <leafValues>-0.12668393552303314 0.569874107837677</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 56 -0.019807230681180954</internalNodes>
            <leafValues>0.45634782314300537 -0.16792228817939758</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 57 -0.04096883907914162</internalNodes>
            <leafValues>-0.7423529624938965 0.10126900672912598</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 58 0.008416269905865192</internalNodes>
            <leafValues>-0.18654264509677887 0.4086039364337921</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 59 -0.0014347316464409232</internalNodes>
            <leafValues>0.2849501669406891 -0.26754486560821533</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 60 -0.022465044632554054</internalNodes>
            <leafValues>-0.7075365781784058 0.09445685893297195</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 61 -0.18197056651115417</internalNodes>
            <leafValues>0.3754929304122925 -0.1993599832057953</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>26</maxWeakCount>
        <stageThreshold>-1.6258009672164917</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 62 0.014630063436925411</internalNodes>
            <leafValues>-0.4392758309841156 0.2900547981262207</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 63 0.0008380886283703148</internalNodes>
            <leafValues>-0.4554870128631592 0.31871500611305237</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 64 -0.20746420323848724</internalNodes>
            <leafValues>0.4630527198314667 -0.25069406628608704</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 65 -0.007475340273231268</internalNodes>
            <leafValues>0.35756808519363403 -0.32753661274909973</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 66 0.05206429958343506</internalNodes>
            <leafValues>0.12537947297096252 -0.6189637780189514</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 67 0.027729028835892677</internalNodes>
            <leafValues>-0.2377384603023529 0.3367918133735657</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 68 -0.04369748383760452</internalNodes>
            <leafValues>0.26963120698928833 -0.30127108097076416</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 69 -0.016728682443499565</internalNodes>
            <leafValues>0.45478519797325134 -0.17118151485919952</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 70 0.016563456505537033</internalNodes>
            <leafValues>0.10475065559148788 -0.7237398028373718</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 71 -0.10108886659145355</internalNodes>
            <leafValues>0.3775187134742737 -0.16997754573822021</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 22 -0.3633188009262085</internalNodes>
            <leafValues>0.44990143179893494 -0.21892191469669342</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 72 0.021374676376581192</internalNodes>
            <leafValues>0.1156359612941742 -0.6306598782539368</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 73 -0.02042185515165329</internalNodes>
            <leafValues>-0.6274208426475525 0.10844985395669937</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 74 -0.00847304705530405</internalNodes>
            <leafValues>-0.7767336368560791 0.07420763373374939</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 75 0.006795617286115885</internalNodes>
            <leafValues>0.0630517452955246 -0.7159004211425781</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 76 0.00018721089872997254</internalNodes>
            <leafValues>-0.2992849051952362 0.20580288767814636</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 77 -0.05356184020638466</internalNodes>
            <leafValues>0.46371695399284363 -0.14251188933849335</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 78 0.008990691974759102</internalNodes>
            <leafValues>0.1202402263879776 -0.5210067629814148</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 79 -0.07214505970478058</internalNodes>
            <leafValues>0.40826261043548584 -0.14972789585590363</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 80 0.1319105476140976</internalNodes>
            <leafValues>0.12149282544851303 -0.5346566438674927</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 81 0.04116478189826012</internalNodes>
            <leafValues>-0.10633770376443863 0.5901541113853455</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 82 -0.04132431373000145</internalNodes>
            <leafValues>0.6116374135017395 -0.07716521620750427</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 83 -0.015715137124061584</internalNodes>
            <leafValues>0.33456316590309143 -0.2018997222185135</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 84 -0.001722000422887504</internalNodes>
            <leafValues>-0.7528524398803711 0.08657099306583405</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 85 -0.02425532601773739</internalNodes>
            <leafValues>0.4172506630420685 -0.13086874783039093</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 86 -0.024394309148192406</internalNodes>
            <leafValues>0.3987431526184082 -0.12456169724464417</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>29</maxWeakCount>
        <stageThreshold>-1.593801498413086</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 87 0.00028399264556355774</internalNodes>
            <leafValues>-0.49253731966018677 0.2874109148979187</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 88 -0.18534499406814575</internalNodes>
            <leafValues>0.5421158671379089 -0.20999649167060852</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 89 -0.02207590825855732</internalNodes>
            <leafValues>0.44751688838005066 -0.2353096306324005</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 90 0.1229461058974266</internalNodes>
            <leafValues>-0.2914060950279236 0.37137746810913086</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 91 -4.591892138705589e-05</internalNodes>
            <leafValues>0.2516377866268158 -0.38449791073799133</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 92 -0.3790631592273712</internalNodes>
            <leafValues>0.43369606137275696 -0.2025364339351654</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 93 0.8051175475120544</internalNodes>
            <leafValues>-0.11736123263835907 0.6148340106010437</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 94 -0.03069819137454033</internalNodes>
            <leafValues>0.29301804304122925 -0.2531011402606964</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 95 0.007180426735430956</internalNodes>
            <leafValues>-0.15659327805042267 0.3813234269618988</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 32 -0.006107157561928034</internalNodes>
            <leafValues>0.32622167468070984 -0.19564758241176605</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 96 -0.2794812023639679</internalNodes>
            <leafValues>0.667539119720459 -0.08027781546115875</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 97 -0.02750040590763092</internalNodes>
            <leafValues>0.5786246061325073 -0.09446534514427185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 98 -0.02770872600376606</internalNodes>
            <leafValues>0.4498441517353058 -0.10391080379486084</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 99 0.08091188967227936</internalNodes>
            <leafValues>-0.16076700389385223 0.4165828824043274</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 100 -0.1885567158460617</internalNodes>
            <leafValues>0.37155160307884216 -0.17236241698265076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 101 0.019306963309645653</internalNodes>
            <leafValues>0.11420068889856339 -0.5860052108764648</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 102 0.003124339273199439</internalNodes>
            <leafValues>0.0973735973238945 -0.5511744618415833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 103 -0.01783682592213154</internalNodes>
            <leafValues>0.45630842447280884 -0.1392255574464798</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 104 -0.03720460832118988</internalNodes>
            <leafValues>0.2938452959060669 -0.20807263255119324</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 105 0.020159469917416573</internalNodes>
            <leafValues>-0.2676621079444885 0.2508801817893982</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 106 -0.17880181968212128</internalNodes>
            <leafValues>0.49816668033599854 -0.12369132041931152</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 107 -0.004411099944263697</internalNodes>
            <leafValues>0.2944539785385132 -0.2227301150560379</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 108 -0.003599627874791622</internalNodes>
            <leafValues>0.4322676360607147 -0.12447603046894073</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 109 0.0006774592911824584</internalNodes>
            <leafValues>0.11078950762748718 -0.5174514055252075</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 110 -0.13871590793132782</internalNodes>
            <leafValues>0.294914573431015 -0.1880374401807785</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 111 0.03296560049057007</internalNodes>
            <leafValues>-0.13694129884243011 0.40477803349494934</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 112 -0.0013325074687600136</internalNodes>
            <leafValues>-0.5228008031845093 0.11311531811952591</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 113 -0.16584886610507965</internalNodes>
            <leafValues>0.6454330682754517 -0.08171523362398148</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 114 0.20367398858070374</internalNodes>
            <leafValues>-0.1138092502951622 0.45919686555862427</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>36</maxWeakCount>
        <stageThreshold>-1.6610769033432007</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 115 -0.019283965229988098</internalNodes>
            <leafValues>0.2622263729572296 -0.47457149624824524</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 116 0.032376598566770554</internalNodes>
            <leafValues>-0.3629244267940521 0.24963225424289703</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 117 -0.007513303309679031</internalNodes>
            <leafValues>0.17948970198631287 -0.4533557593822479</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 118 0.0021782428957521915</internalNodes>
            <leafValues>-0.23658627271652222 0.29160329699516296</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 119 0.21556228399276733</internalNodes>
            <leafValues>-0.11075080931186676 0.6156335473060608</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 120 -0.00046561783528886735</internalNodes>
            <leafValues>0.2922143340110779 -0.25920653343200684</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 121 0.007552869617938995</internalNodes>
            <leafValues>-0.16544272005558014 0.40018755197525024</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 122 -0.08269663155078888</internalNodes>
            <leafValues>0.322326123714447 -0.1658371537923813</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 123 0.0017642927123233676</internalNodes>
            <leafValues>-0.20429584383964539 0.32686665654182434</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 124 -0.020351409912109375</internalNodes>
            <leafValues>0.19018866121768951 -0.30701377987861633</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 125 -0.03881413862109184</internalNodes>
            <leafValues>-0.825572669506073 0.07317113876342773</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 126 0.012360872700810432</internalNodes>
            <leafValues>-0.21049213409423828 0.30037692189216614</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 127 0.010769868269562721</internalNodes>
            <leafValues>-0.0918237492442131 0.5637304186820984</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 128 -0.009882943704724312</internalNodes>
            <leafValues>0.47972744703292847 -0.11357118934392929</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 129 -0.08029118180274963</internalNodes>
            <leafValues>0.26669129729270935 -0.20597237348556519</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 130 -0.0642293319106102</internalNodes>
            <leafValues>-0.8890332579612732 0.07009399682283401</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 131 0.0010596179636195302</internalNodes>
            <leafValues>0.08093941956758499 -0.5582120418548584</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 132 -0.027592279016971588</internalNodes>
            <leafValues>0.36957523226737976 -0.13333198428153992</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 133 -0.0061814747750759125</internalNodes>
            <leafValues>-0.6917062401771545 0.06794766336679459</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 134 0.027236951515078545</internalNodes>
            <leafValues>0.07809413969516754 -0.5659053921699524</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 135 0.04250126704573631</internalNodes>
            <leafValues>-0.07429952919483185 0.6997830867767334</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 136 -0.018977928906679153</internalNodes>
            <leafValues>0.44075554609298706 -0.13614484667778015</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 137 -0.05774553120136261</internalNodes>
            <leafValues>-0.8555812239646912 0.05615147948265076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 138 -0.008658448234200478</internalNodes>
            <leafValues>0.40433067083358765 -0.15297931432724</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 139 0.036063142120838165</internalNodes>
            <leafValues>-0.1320267766714096 0.4489392340183258</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 140 -0.0011819087667390704</internalNodes>
            <leafValues>0.19167685508728027 -0.2884390354156494</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 141 -0.4597534239292145</internalNodes>
            <leafValues>0.5532457232475281 -0.10607508569955826</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 142 -0.04071744531393051</internalNodes>
            <leafValues>-0.7982516884803772 0.06767422705888748</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 143 -0.005775289610028267</internalNodes>
            <leafValues>-0.5745759010314941 0.07612637430429459</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 144 0.03438970819115639</internalNodes>
            <leafValues>-0.23850955069065094 0.22010846436023712</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 145 0.012185263447463512</internalNodes>
            <leafValues>0.0670604482293129 -0.7124948501586914</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 146 -0.00026965493452735245</internalNodes>
            <leafValues>0.23320132493972778 -0.2400457262992859</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 147 0.0014890030724927783</internalNodes>
            <leafValues>0.10333175212144852 -0.4011490046977997</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 148 -0.006926423404365778</internalNodes>
            <leafValues>0.3632907271385193 -0.12078855186700821</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 149 0.029974808916449547</internalNodes>
            <leafValues>0.06409867852926254 -0.6715081930160522</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 150 -0.006739573087543249</internalNodes>
            <leafValues>-0.5523841977119446 0.07001378387212753</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>50</maxWeakCount>
        <stageThreshold>-2.1508378982543945</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 151 -0.22588306665420532</internalNodes>
            <leafValues>0.60057532787323 -0.19315403699874878</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 152 0.00012598675675690174</internalNodes>
            <leafValues>-0.37346819043159485 0.3288332521915436</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 153 0.002970441710203886</internalNodes>
            <leafValues>-0.35156986117362976 0.22717583179473877</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 154 -0.011752483434975147</internalNodes>
            <leafValues>0.2543245255947113 -0.3029889464378357</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 155 -0.15426786243915558</internalNodes>
            <leafValues>0.27463018894195557 -0.21326899528503418</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 156 -0.31375136971473694</internalNodes>
            <leafValues>0.44641777873039246 -0.197114497423172</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 157 0.6382667422294617</internalNodes>
            <leafValues>-0.08343839645385742 0.5921489000320435</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 146 -3.3709558920236304e-05</internalNodes>
            <leafValues>0.16609078645706177 -0.37797266244888306</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 158 -0.0017405119724571705</internalNodes>
            <leafValues>0.3440028727054596 -0.15473337471485138</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 13 -0.03035636618733406</internalNodes>
            <leafValues>-0.5866020917892456 0.09279840439558029</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 159 0.00011621696467045695</internalNodes>
            <leafValues>-0.26211878657341003 0.2359766811132431</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 160 0.003953012637794018</internalNodes>
            <leafValues>0.09515220671892166 -0.4466661214828491</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 161 -0.044343192130327225</internalNodes>
            <leafValues>0.6281003355979919 -0.11066160351037979</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 162 -0.00228896108455956</internalNodes>
            <leafValues>0.19540612399578094 -0.2712949812412262</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 163 0.003289590124040842</internalNodes>
            <leafValues>-0.14304335415363312 0.4383716285228729</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 28 -0.26091963052749634</internalNodes>
            <leafValues>0.17004886269569397 -0.33915525674819946</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 164 0.13014575839042664</internalNodes>
            <leafValues>-0.15836308896541595 0.37593916058540344</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 165 -0.01798567734658718</internalNodes>
            <leafValues>-0.7432219386100769 0.07615271955728531</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 166 -0.0078361751511693</internalNodes>
            <leafValues>-0.7271308898925781 0.0560932457447052</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 167 0.006625478155910969</internalNodes>
            <leafValues>-0.09835304319858551 0.5135510563850403</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 168 -0.002074257005006075</internalNodes>
            <leafValues>0.2814842760562897 -0.24098727107048035</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 169 -0.029166676104068756</internalNodes>
            <leafValues>0.2768460214138031 -0.19812963902950287</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 170 0.009532148018479347</internalNodes>
            <leafValues>0.07124488055706024 -0.7936036586761475</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 171 0.0025721322745084763</internalNodes>
            <leafValues>0.10753103345632553 -0.4717743992805481</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 172 0.020004795864224434</internalNodes>
            <leafValues>0.06431454420089722 -0.6786890029907227</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 173 0.0011506903683766723</internalNodes>
            <leafValues>0.06874475628137589 -0.6612951159477234</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 174 -0.002897887257859111</internalNodes>
            <leafValues>0.27401795983314514 -0.17527182400226593</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 175 -0.0013515045866370201</internalNodes>
            <leafValues>0.4584110379219055 -0.11737735569477081</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 176 -0.026378650218248367</internalNodes>
            <leafValues>0.44422647356987 -0.09209153801202774</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 177 -0.05057546868920326</internalNodes>
            <leafValues>0.5305390954017639 -0.1045180931687355</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 178 -0.023218931630253792</internalNodes>
            <leafValues>0.25704333186149597 -0.1857021152973175</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 179 0.16886062920093536</internalNodes>
            <leafValues>-0.10062890499830246 0.43825918436050415</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 180 -0.0843585729598999</internalNodes>
            <leafValues>0.2553434669971466 -0.22185827791690826</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 181 0.007311878725886345</internalNodes>
            <leafValues>-0.1279657930135727 0.40129029750823975</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 182 0.00019400118617340922</internalNodes>
            <leafValues>-0.2260022908449173 0.2087169885635376</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 183 -0.00985163263976574</internalNodes>
            <leafValues>0.511573851108551 -0.0837923213839531</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 184 -0.0019035817822441459</internalNodes>
            <leafValues>-0.5859771966934204 0.07389580458402634</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 185 0.0018440390704199672</internalNodes>
            <leafValues>0.1252933144569397 -0.2927505373954773</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 186 0.003505286993458867</internalNodes>
            <leafValues>-0.3165121078491211 0.14383341372013092</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 187 -0.004637992009520531</internalNodes>
            <leafValues>0.42212286591529846 -0.10778991132974625</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 101 0.044934727251529694</internalNodes>
            <leafValues>0.06485117226839066 -0.8188168406486511</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 188 0.16354720294475555</internalNodes>
            <leafValues>0.03186773508787155 -0.8538110256195068</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 189 -0.003132026409730315</internalNodes>
            <leafValues>0.34482091665267944 -0.13798175752162933</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 190 0.016172222793102264</internalNodes>
            <leafValues>0.06252699345350266 -0.6597259044647217</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 191 -0.013718503527343273</internalNodes>
            <leafValues>0.36761099100112915 -0.13770021498203278</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 192 -0.018864480778574944</internalNodes>
            <leafValues>-0.7253722548484802 0.054835207760334015</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 193 -0.11782320588827133</internalNodes>
            <leafValues>0.46859070658683777 -0.0892048254609108</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 194 0.02352111041545868</internalNodes>
            <leafValues>-0.11157722771167755 0.3904973268508911</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 195 -0.002293995115906</internalNodes>
            <leafValues>0.4524485766887665 -0.09245657175779343</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 196 -0.012743585743010044</internalNodes>
            <leafValues>-0.8101617097854614 0.051356229931116104</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>51</maxWeakCount>
        <stageThreshold>-1.9950069189071655</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 197 0.0009604942752048373</internalNodes>
            <leafValues>-0.4438021779060364 0.28284895420074463</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 198 -0.15516118705272675</internalNodes>
            <leafValues>0.4188269078731537 -0.20735511183738708</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 199 -0.0012350294273346663</internalNodes>
            <leafValues>0.42966675758361816 -0.17599695920944214</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 200 0.0009643539669923484</internalNodes>
            <leafValues>-0.22003933787345886 0.28173643350601196</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 201 0.009232981130480766</internalNodes>
            <leafValues>-0.41089513897895813 0.15496353805065155</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 202 -0.005904143210500479</internalNodes>
            <leafValues>-0.6123482584953308 0.10556855797767639</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 203 0.007848797366023064</internalNodes>
            <leafValues>-0.24475008249282837 0.20599931478500366</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 204 -0.018327482044696808</internalNodes>
            <leafValues>-0.7966205477714539 0.08013849705457687</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 205 0.00028275034856051207</internalNodes>
            <leafValues>-0.2673913240432739 0.18412892520427704</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 161 -0.03647474944591522</internalNodes>
            <leafValues>0.4773882031440735 -0.11385351419448853</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 206 0.0005229860544204712</internalNodes>
            <leafValues>-0.20967940986156464 0.35354021191596985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 207 -0.008893175050616264</internalNodes>
            <leafValues>0.5488377213478088 -0.0962948203086853</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 38 -0.19160984456539154</internalNodes>
            <leafValues>0.33214762806892395 -0.16115614771842957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 208 -0.002125270664691925</internalNodes>
            <leafValues>0.31079617142677307 -0.13250835239887238</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 209 -0.07052822411060333</internalNodes>
            <leafValues>0.48239848017692566 -0.13133373856544495</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 210 0.0016397122526541352</internalNodes>
            <leafValues>0.08045130968093872 -0.6637890338897705</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 211 -0.009405395947396755</internalNodes>
            <leafValues>-0.7172495126724243 0.06613792479038239</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 212 -0.10736308246850967</internalNodes>
            <leafValues>0.1412501186132431 -0.3312015235424042</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 213 -0.04219978675246239</internalNodes>
            <leafValues>-0.6260206699371338 0.07333166152238846</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 214 -0.012995662167668343</internalNodes>
            <leafValues>0.32566478848457336 -0.13977855443954468</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 215 -0.0005387137061916292</internalNodes>
            <leafValues>0.34661802649497986 -0.1216139942407608</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 216 0.011512109078466892</internalNodes>
            <leafValues>0.06211460754275322 -0.6888070106506348</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 217 -0.002264342037960887</internalNodes>
            <leafValues>-0.661178469657898 0.055110204964876175</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 218 0.03316924348473549</internalNodes>
            <leafValues>-0.09698153287172318 0.4745008647441864</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 219 -0.0007081864750944078</internalNodes>
            <leafValues>0.1818772852420807 -0.2462051808834076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 220 -0.0029507128056138754</internalNodes>
            <leafValues>0.2953451871871948 -0.1653953492641449</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 221 0.007198398932814598</internalNodes>
            <leafValues>-0.09437789022922516 0.4045106768608093</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 222 0.020814524963498116</internalNodes>
            <leafValues>0.04461658000946045 -0.9492054581642151</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 223 -0.2789917290210724</internalNodes>
            <leafValues>0.6140589118003845 -0.07464563846588135</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 224 -0.0006627826951444149</internalNodes>
            <leafValues>0.1666271984577179 -0.25884392857551575</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 225 -0.043242551386356354</internalNodes>
            <leafValues>0.35876986384391785 -0.11411826312541962</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 226 0.07646684348583221</internalNodes>
            <leafValues>-0.12738078832626343 0.31305718421936035</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 227 0.004586574621498585</internalNodes>
            <leafValues>-0.22022674977779388 0.23139095306396484</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 228 -0.08685149252414703</internalNodes>
            <leafValues>-0.5963003635406494 0.062396153807640076</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 229 -0.03719399496912956</internalNodes>
            <leafValues>0.6833796501159668 -0.06911774724721909</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 230 -0.004179792013019323</internalNodes>
            <leafValues>0.20878612995147705 -0.24881792068481445</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 231 -0.020200949162244797</internalNodes>
            <leafValues>0.3571729362010956 -0.11873156577348709</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 232 -0.009086267091333866</internalNodes>
            <leafValues>-0.7107765078544617 0.055049363523721695</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 233 -0.03378453478217125</internalNodes>
            <leafValues>0.4015257656574249 -0.100857675075531</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 234 0.002886216389015317</internalNodes>
            <leafValues>-0.15044911205768585 0.2822927236557007</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 235 -0.006957897916436195</internalNodes>
            <leafValues>0.4207640588283539 -0.08544760942459106</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 236 0.05795677751302719</internalNodes>
            <leafValues>0.05679413303732872 -0.7262604236602783</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 237 0.00013337521522771567</internalNodes>
            <leafValues>-0.21367059648036957 0.1891438364982605</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 238 -0.013299640268087387</internalNodes>
            <leafValues>0.45798301696777344 -0.0843227356672287</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 239 0.005662854760885239</internalNodes>
            <leafValues>0.05526832491159439 -0.7959268689155579</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 240 -0.03262734040617943</internalNodes>
            <leafValues>0.3138071298599243 -0.117486372590065</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 241 -0.01760992780327797</internalNodes>
            <leafValues>-0.620940625667572 0.05786507576704025</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 242 0.001912375446408987</internalNodes>
            <leafValues>0.05068177729845047 -0.6097605228424072</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 243 3.751807889784686e-05</internalNodes>
            <leafValues>-0.2523938715457916 0.1832178831100464</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 244 -0.0008451041067019105</internalNodes>
            <leafValues>-0.752328634262085 0.05803373083472252</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 245 -0.014954940415918827</internalNodes>
            <leafValues>0.7634677290916443 -0.05850589647889137</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>59</maxWeakCount>
        <stageThreshold>-1.9690804481506348</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 246 -0.0014824072131887078</internalNodes>
            <leafValues>0.20803934335708618 -0.48902663588523865</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 247 0.1589328497648239</internalNodes>
            <leafValues>-0.12340220808982849 0.6170692443847656</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 248 7.088747952366248e-05</internalNodes>
            <leafValues>-0.3554702401161194 0.22331219911575317</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 249 0.004149247892200947</internalNodes>
            <leafValues>-0.43895870447158813 0.1661490648984909</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 250 0.01303664781153202</internalNodes>
            <leafValues>-0.11707387119531631 0.46140241622924805</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 251 0.002419527620077133</internalNodes>
            <leafValues>-0.14149661362171173 0.3077200949192047</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 252 -0.041799601167440414</internalNodes>
            <leafValues>-0.8246045708656311 0.05034143477678299</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 253 0.002738888841122389</internalNodes>
            <leafValues>0.08472654223442078 -0.49223384261131287</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 254 0.015767907723784447</internalNodes>
            <leafValues>-0.1472996175289154 0.3331737816333771</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 255 -0.006507351994514465</internalNodes>
            <leafValues>0.5728729367256165 -0.09991031885147095</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 256 0.024801023304462433</internalNodes>
            <leafValues>0.07871002703905106 -0.6929669976234436</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 257 -0.061261240392923355</internalNodes>
            <leafValues>-0.8052277565002441 0.04390813782811165</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 258 -0.04755742847919464</internalNodes>
            <leafValues>-0.5783665180206299 0.058446720242500305</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 259 0.002098475582897663</internalNodes>
            <leafValues>0.05843333899974823 -0.5686718225479126</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 260 -0.00029504625126719475</internalNodes>
            <leafValues>0.16868658363819122 -0.31562671065330505</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 261 0.02625918760895729</internalNodes>
            <leafValues>0.0779912918806076 -0.5343595743179321</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 262 -0.006355748511850834</internalNodes>
            <leafValues>-0.5715501308441162 0.06462898850440979</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 263 0.008654280565679073</internalNodes>
            <leafValues>0.06967344880104065 -0.4967901110649109</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 264 0.0008349225390702486</internalNodes>
            <leafValues>-0.1870444118976593 0.19050902128219604</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 265 0.0013058411423116922</internalNodes>
            <leafValues>-0.113071009516716 0.4501594007015228</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 266 0.005980250425636768</internalNodes>
            <leafValues>-0.06949212402105331 0.48711860179901123</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 267 -0.0011517357779666781</internalNodes>
            <leafValues>0.26725444197654724 -0.21291391551494598</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 268 -0.03441600501537323</internalNodes>
            <leafValues>0.33873727917671204 -0.12656353414058685</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 269 -0.0004053642915096134</internalNodes>
            <leafValues>0.14169920980930328 -0.3295730948448181</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 270 0.10647441446781158</internalNodes>
            <leafValues>-0.15542438626289368 0.22151848673820496</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 271 -0.02675670199096203</internalNodes>
            <leafValues>-0.7167202234268188 0.045670416206121445</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 272 0.01818016543984413</internalNodes>
            <leafValues>0.04264757037162781 -0.7743356227874756</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 273 -0.004272951278835535</internalNodes>
            <leafValues>0.5011296272277832 -0.09931932389736176</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 274 0.14198970794677734</internalNodes>
            <leafValues>0.04926497861742973 -0.7455514073371887</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 275 -0.002065184060484171</internalNodes>
            <leafValues>0.2264130860567093 -0.16398067772388458</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 276 0.012477351352572441</internalNodes>
            <leafValues>-0.1663455218076706 0.22932474315166473</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 277 0.006801186595112085</internalNodes>
            <leafValues>0.08531415462493896 -0.5831469893455505</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 278 0.007524175103753805</internalNodes>
            <leafValues>-0.10360855609178543 0.3591372072696686</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 279 0.30266129970550537</internalNodes>
            <leafValues>-0.10382180660963058 0.37472113966941833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 280 0.00010793194087455049</internalNodes>
            <leafValues>-0.20863454043865204 0.21572482585906982</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 281 -0.08020494133234024</internalNodes>
            <leafValues>-0.7908782362937927 0.03829869627952576</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 282 0.008359786123037338</internalNodes>
            <leafValues>-0.0921381339430809 0.4223465025424957</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 283 -0.028303485363721848</internalNodes>
            <leafValues>0.6493004560470581 -0.07181814312934875</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 284 6.933033728273585e-05</internalNodes>
            <leafValues>-0.22345586121082306 0.18398654460906982</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 285 -0.0030867059249430895</internalNodes>
            <leafValues>0.3265961706638336 -0.13499346375465393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 286 -0.028356805443763733</internalNodes>
            <leafValues>0.4837600290775299 -0.08574068546295166</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 287 -0.18362310528755188</internalNodes>
            <leafValues>-0.945101797580719 0.04746425151824951</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 288 0.001002304838038981</internalNodes>
            <leafValues>-0.1279604732990265 0.36753833293914795</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 289 -0.0003832589718513191</internalNodes>
            <leafValues>0.17296554148197174 -0.18888095021247864</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 290 -0.0010372777469456196</internalNodes>
            <leafValues>-0.5700181126594543 0.06993402540683746</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 291 -0.018141383305191994</internalNodes>
            <leafValues>-0.7524794936180115 0.0338994599878788</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 292 -0.007875139825046062</internalNodes>
            <leafValues>0.14394597709178925 -0.28096848726272583</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 293 -0.13923735916614532</internalNodes>
            <leafValues>0.2625579237937927 -0.1680808812379837</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 294 -0.021038062870502472</internalNodes>
            <leafValues>0.24454645812511444 -0.15249866247177124</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 295 -0.029602400958538055</internalNodes>
            <leafValues>0.1626199185848236 -0.20763567090034485</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 296 0.08131937682628632</internalNodes>
            <leafValues>-0.09570024162530899 0.32471147179603577</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 297 0.002582851331681013</internalNodes>
            <leafValues>0.06107321381568909 -0.6745184063911438</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 298 -0.00020924444834236056</internalNodes>
            <leafValues>0.17648042738437653 -0.24274927377700806</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 299 -0.2963674068450928</internalNodes>
            <leafValues>-0.6878273487091064 0.04797716438770294</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 300 -0.010924054309725761</internalNodes>
            <leafValues>0.2536945939064026 -0.13289469480514526</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 301 0.006629863288253546</internalNodes>
            <leafValues>-0.11609183251857758 0.38805049657821655</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 302 -0.051361508667469025</internalNodes>
            <leafValues>0.15230108797550201 -0.2520906627178192</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 303 0.04298395290970802</internalNodes>
            <leafValues>-0.07700437307357788 0.4813028573989868</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 304 -0.001665162038989365</internalNodes>
            <leafValues>-0.6450453400611877 0.06434550136327744</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>66</maxWeakCount>
        <stageThreshold>-1.982881784439087</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 305 -0.031908489763736725</internalNodes>
            <leafValues>0.19224701821804047 -0.3825683891773224</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 306 0.13996757566928864</internalNodes>
            <leafValues>-0.2947588264942169 0.22821933031082153</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 307 -0.04655170440673828</internalNodes>
            <leafValues>0.37353965640068054 -0.21664324402809143</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 308 0.0015719900839030743</internalNodes>
            <leafValues>-0.19251519441604614 0.3273259997367859</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 309 0.017358196899294853</internalNodes>
            <leafValues>0.0956040769815445 -0.47812598943710327</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 310 -0.0045157126151025295</internalNodes>
            <leafValues>0.18847553431987762 -0.28155404329299927</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 311 0.0001259197451872751</internalNodes>
            <leafValues>-0.2931361496448517 0.16848717629909515</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 312 0.000741138937883079</internalNodes>
            <leafValues>-0.17525820434093475 0.29390719532966614</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 313 0.011235312558710575</internalNodes>
            <leafValues>-0.08619154244661331 0.5495320558547974</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 314 0.003220085520297289</internalNodes>
            <leafValues>0.0903644785284996 -0.5357739329338074</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 315 -0.012000199407339096</internalNodes>
            <leafValues>-0.6521248817443848 0.06516985595226288</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 316 -0.09774163365364075</internalNodes>
            <leafValues>0.4173066020011902 -0.11199242621660233</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 317 -0.033715441823005676</internalNodes>
            <leafValues>0.38531437516212463 -0.10144979506731033</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 318 -0.008587411604821682</internalNodes>
            <leafValues>0.4234342575073242 -0.11433400213718414</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 319 -0.22229844331741333</internalNodes>
            <leafValues>0.2752778232097626 -0.16030409932136536</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 320 -0.03288020193576813</internalNodes>
            <leafValues>-0.49898838996887207 0.06748499721288681</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 321 0.016071295365691185</internalNodes>
            <leafValues>0.046792350709438324 -0.6940467357635498</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 322 -0.003751934738829732</internalNodes>
            <leafValues>0.5075048208236694 -0.07838669419288635</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 157 -0.660200834274292</internalNodes>
            <leafValues>0.5057191252708435 -0.08571673184633255</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 323 -0.023604005575180054</internalNodes>
            <leafValues>0.2129218578338623 -0.20457707345485687</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 324 -0.0015952842077240348</internalNodes>
            <leafValues>0.15255509316921234 -0.28902170062065125</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 325 -0.006039374507963657</internalNodes>
            <leafValues>0.37863409519195557 -0.09419751167297363</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 326 0.06501572579145432</internalNodes>
            <leafValues>-0.12369343638420105 0.32997041940689087</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 327 -0.00037464522756636143</internalNodes>
            <leafValues>0.2677261531352997 -0.16677290201187134</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 328 0.04404088854789734</internalNodes>
            <leafValues>-0.08788520097732544 0.4383676052093506</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 329 -0.030720669776201248</internalNodes>
            <leafValues>-0.5033555626869202 0.07818300276994705</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 330 -0.024276670068502426</internalNodes>
            <leafValues>-0.8176431059837341 0.035876985639333725</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 331 0.0016461360501125455</internalNodes>
            <leafValues>-0.1946110725402832 0.1822938323020935</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 332 -0.0019837452564388514</internalNodes>
            <leafValues>-0.5161930322647095 0.0644620731472969</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 13 0.02438654936850071</internalNodes>
            <leafValues>0.056340526789426804 -0.5812968611717224</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 333 -0.0012818609829992056</internalNodes>
            <leafValues>0.35983043909072876 -0.09156490117311478</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 334 0.02740110270678997</internalNodes>
            <leafValues>0.044719453901052475 -0.826589047908783</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 335 0.04976803809404373</internalNodes>
            <leafValues>0.03873579576611519 -0.8231197595596313</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 336 -0.011604351922869682</internalNodes>
            <leafValues>0.3894166648387909 -0.08781670033931732</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 337 -0.3248208463191986</internalNodes>
            <leafValues>0.5024011135101318 -0.06858110427856445</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 338 -0.002860812470316887</internalNodes>
            <leafValues>0.23720301687717438 -0.11568436771631241</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 339 -0.01719064638018608</internalNodes>
            <leafValues>-0.7844666838645935 0.045052677392959595</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 340 -0.01301221176981926</internalNodes>
            <leafValues>0.3284972012042999 -0.09582405537366867</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 341 9.250757284462452e-05</internalNodes>
            <leafValues>-0.20177169144153595 0.19222426414489746</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 22 0.5428829193115234</internalNodes>
            <leafValues>-0.054306648671627045 0.6117712259292603</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 342 0.00011839218495879322</internalNodes>
            <leafValues>-0.19656039774417877 0.19636096060276031</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 343 -0.005929007660597563</internalNodes>
            <leafValues>0.2036888152360916 -0.14790715277194977</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 344 4.088987407158129e-05</internalNodes>
            <leafValues>-0.25533512234687805 0.16179947555065155</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 345 -0.2823010981082916</internalNodes>
            <leafValues>0.77239990234375 -0.04207287356257439</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 33 -0.30269479751586914</internalNodes>
            <leafValues>0.2600216567516327 -0.11714757233858109</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 346 -0.005899031180888414</internalNodes>
            <leafValues>0.34721097350120544 -0.13292941451072693</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 347 0.0025258585810661316</internalNodes>
            <leafValues>0.05212947353720665 -0.6068734526634216</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 348 0.004298071842640638</internalNodes>
            <leafValues>-0.27716270089149475 0.12900209426879883</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 349 0.00010404021304566413</internalNodes>
            <leafValues>-0.15652425587177277 0.20401281118392944</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 350 -0.001776798744685948</internalNodes>
            <leafValues>0.2565995752811432 -0.11345900595188141</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 351 0.003785001114010811</internalNodes>
            <leafValues>-0.09680280089378357 0.3710833191871643</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 352 -0.013506891205906868</internalNodes>
            <leafValues>-0.5964491367340088 0.05635865405201912</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 353 -0.0030933592934161425</internalNodes>
            <leafValues>-0.44926366209983826 0.06885340809822083</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 354 -0.006664595566689968</internalNodes>
            <leafValues>0.13206084072589874 -0.17473049461841583</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 355 -0.13493575155735016</internalNodes>
            <leafValues>0.25619110465049744 -0.10367222875356674</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 356 -0.040421437472105026</internalNodes>
            <leafValues>0.34932926297187805 -0.09835740923881531</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 357 0.003830291796475649</internalNodes>
            <leafValues>-0.1381514072418213 0.24811796844005585</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 358 -0.01503541599959135</internalNodes>
            <leafValues>-0.646321177482605 0.045996859669685364</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 359 0.00552064785733819</internalNodes>
            <leafValues>0.04731612652540207 -0.5707024931907654</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 360 -0.044835567474365234</internalNodes>
            <leafValues>0.1434250771999359 -0.21843436360359192</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 361 -0.05576963722705841</internalNodes>
            <leafValues>0.36942756175994873 -0.09514869749546051</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 362 0.0006785612786188722</internalNodes>
            <leafValues>-0.17167975008487701 0.19486647844314575</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 363 -0.00905634742230177</internalNodes>
            <leafValues>0.42502090334892273 -0.08421582728624344</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 364 -0.06458044797182083</internalNodes>
            <leafValues>0.24385185539722443 -0.12564623355865479</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 365 0.15869325399398804</internalNodes>
            <leafValues>-0.1655123084783554 0.19437430799007416</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 366 -0.06823281198740005</internalNodes>
            <leafValues>0.1492844671010971 -0.27630943059921265</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>71</maxWeakCount>
        <stageThreshold>-1.9641283750534058</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 367 -0.00203326134942472</internalNodes>
            <leafValues>0.19045957922935486 -0.4824236035346985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 368 -0.0019820353481918573</internalNodes>
            <leafValues>0.24174880981445312 -0.21969881653785706</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 369 -0.006622876971960068</internalNodes>
            <leafValues>0.16691458225250244 -0.3991556763648987</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 370 0.00020136397506576031</internalNodes>
            <leafValues>-0.25682181119918823 0.25562289357185364</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 371 0.029080301523208618</internalNodes>
            <leafValues>-0.13949839770793915 0.3603575825691223</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 372 0.0012600364862009883</internalNodes>
            <leafValues>-0.2674960792064667 0.18686144053936005</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 373 -0.04541308805346489</internalNodes>
            <leafValues>0.38360342383384705 -0.12843118607997894</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 374 -0.00305054965429008</internalNodes>
            <leafValues>0.34702280163764954 -0.11662071198225021</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 375 0.0038946177810430527</internalNodes>
            <leafValues>-0.31492140889167786 0.1460292786359787</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 376 -0.3729500472545624</internalNodes>
            <leafValues>0.347235769033432 -0.11256865411996841</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 257 0.02786787413060665</internalNodes>
            <leafValues>0.07072792202234268 -0.5945644974708557</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 377 -0.0016556413611397147</internalNodes>
            <leafValues>-0.5169445276260376 0.06613572686910629</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 378 -0.024916259571909904</internalNodes>
            <leafValues>-0.8215627074241638 0.04186750203371048</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 379 -0.001998034305870533</internalNodes>
            <leafValues>0.41129371523857117 -0.09784024208784103</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 380 0.0017468860605731606</internalNodes>
            <leafValues>-0.12117680162191391 0.28671708703041077</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 381 -0.21042227745056152</internalNodes>
            <leafValues>0.45112544298171997 -0.09176047891378403</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 382 0.025766802951693535</internalNodes>
            <leafValues>0.06030132994055748 -0.7019519805908203</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 383 0.00017512730846647173</internalNodes>
            <leafValues>-0.22845236957073212 0.17130117118358612</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 384 0.009538250975310802</internalNodes>
            <leafValues>-0.07809808105230331 0.515480101108551</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 385 0.041058365255594254</internalNodes>
            <leafValues>0.05134012922644615 -0.8205862641334534</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 386 0.005123245995491743</internalNodes>
            <leafValues>0.03042641654610634 -0.8158271908760071</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 387 0.0038402220234274864</internalNodes>
            <leafValues>0.06965018808841705 -0.4897914528846741</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 388 0.0007366885547526181</internalNodes>
            <leafValues>-0.12039263546466827 0.3825146555900574</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 389 -0.001448916387744248</internalNodes>
            <leafValues>0.40802693367004395 -0.11599955707788467</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 390 9.710796803119592e-06</internalNodes>
            <leafValues>-0.20561310648918152 0.18521252274513245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 391 -0.03299682214856148</internalNodes>
            <leafValues>0.2788578271865845 -0.16362236440181732</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 392 7.130161247914657e-05</internalNodes>
            <leafValues>-0.28625327348709106 0.16239114105701447</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 393 -0.002434816677123308</internalNodes>
            <leafValues>-0.8066234588623047 0.036549463868141174</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 394 -0.016102656722068787</internalNodes>
            <leafValues>0.22547756135463715 -0.14989615976810455</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 395 0.02473054639995098</internalNodes>
            <leafValues>-0.15832644701004028 0.21158762276172638</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 396 0.010220750235021114</internalNodes>
            <leafValues>-0.0875338762998581 0.3995542824268341</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 286 -0.016794992610812187</internalNodes>
            <leafValues>0.2944931387901306 -0.08757620304822922</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 397 0.0015692461747676134</internalNodes>
            <leafValues>0.10215640813112259 -0.4024088978767395</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 398 -0.026816925033926964</internalNodes>
            <leafValues>-0.787891149520874 0.04273194819688797</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 399 -0.011887950822710991</internalNodes>
            <leafValues>0.3014373183250427 -0.1136716678738594</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 400 -0.06227433308959007</internalNodes>
            <leafValues>-0.6533414721488953 0.04766223207116127</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 38 -0.18262699246406555</internalNodes>
            <leafValues>0.22583167254924774 -0.13952001929283142</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 401 -0.008686373010277748</internalNodes>
            <leafValues>0.3943687677383423 -0.100767120718956</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 402 -0.08807309716939926</internalNodes>
            <leafValues>-0.6888193488121033 0.046826738864183426</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 403 0.0023568032775074244</internalNodes>
            <leafValues>-0.18137699365615845 0.21017485857009888</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 404 0.2114185094833374</internalNodes>
            <leafValues>-0.13356301188468933 0.2921393811702728</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 405 0.019498610869050026</internalNodes>
            <leafValues>0.05468516796827316 -0.5201011300086975</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 406 -0.002641330473124981</internalNodes>
            <leafValues>0.29348424077033997 -0.10446209460496902</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 407 0.0026743679773062468</internalNodes>
            <leafValues>-0.1137092113494873 0.32138264179229736</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 408 -0.011890236288309097</internalNodes>
            <leafValues>-0.6874441504478455 0.041004907339811325</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 409 0.00015121929754968733</internalNodes>
            <leafValues>-0.1849965900182724 0.14273464679718018</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 410 0.23857775330543518</internalNodes>
            <leafValues>-0.05278981104493141 0.5625659227371216</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 411 0.0014966627350077033</internalNodes>
            <leafValues>0.11520431190729141 -0.35606035590171814</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 412 0.0026761002372950315</internalNodes>
            <leafValues>0.09690691530704498 -0.30645671486854553</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 413 -0.0003666289849206805</internalNodes>
            <leafValues>0.1708599030971527 -0.1643747091293335</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 414 -0.00019968641572631896</internalNodes>
            <leafValues>0.17762891948223114 -0.19253160059452057</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 415 -0.5173594355583191</internalNodes>
            <leafValues>0.8088576197624207 -0.04270347207784653</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 416 -0.4806378185749054</internalNodes>
            <leafValues>-0.8524428606033325 0.0453319177031517</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 417 -0.0016765957698225975</internalNodes>
            <leafValues>0.16729150712490082 -0.1689407229423523</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 418 0.00025628870935179293</internalNodes>
            <leafValues>-0.15792232751846313 0.2645445764064789</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 114 -0.19657249748706818</internalNodes>
            <leafValues>0.3893588185310364 -0.0801718533039093</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 419 -0.01076269056648016</internalNodes>
            <leafValues>0.1638111174106598 -0.23569749295711517</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 420 -0.09491495788097382</internalNodes>
            <leafValues>-0.6236504912376404 0.04609218239784241</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 421 0.0018173899734392762</internalNodes>
            <leafValues>-0.16095823049545288 0.18862485885620117</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 422 -0.0007898117182776332</internalNodes>
            <leafValues>0.19704562425613403 -0.14915236830711365</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 423 0.23675698041915894</internalNodes>
            <leafValues>-0.09046373516321182 0.34458914399147034</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 424 -0.11305080354213715</internalNodes>
            <leafValues>-0.8318353295326233 0.037490636110305786</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 425 -0.09805599600076675</internalNodes>
            <leafValues>-0.670539140701294 0.041275106370449066</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 426 0.014518273063004017</internalNodes>
            <leafValues>0.04595312476158142 -0.6637030243873596</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 427 -0.010974213480949402</internalNodes>
            <leafValues>0.2242734134197235 -0.14361396431922913</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 428 0.04526965320110321</internalNodes>
            <leafValues>-0.08779418468475342 0.3970133066177368</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 429 -0.027295369654893875</internalNodes>
            <leafValues>0.20431947708129883 -0.15916016697883606</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 430 -0.005818266421556473</internalNodes>
            <leafValues>0.5188207030296326 -0.07687685638666153</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 431 0.03931271284818649</internalNodes>
            <leafValues>0.061718109995126724 -0.4475087523460388</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 432 0.007955018430948257</internalNodes>
            <leafValues>-0.05233834311366081 0.6142175197601318</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 433 0.007956864312291145</internalNodes>
            <leafValues>-0.20895978808403015 0.14892271161079407</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>78</maxWeakCount>
        <stageThreshold>-2.0132124423980713</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 434 0.00015952024841681123</internalNodes>
            <leafValues>-0.30610451102256775 0.2559676766395569</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 435 0.03404493257403374</internalNodes>
            <leafValues>-0.34336262941360474 0.1847650557756424</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 436 -0.13741926848888397</internalNodes>
            <leafValues>0.37359619140625 -0.17902344465255737</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 437 -0.06428641825914383</internalNodes>
            <leafValues>0.24589219689369202 -0.18521779775619507</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 438 -0.0033918486442416906</internalNodes>
            <leafValues>0.17590771615505219 -0.3152296543121338</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 439 0.020120635628700256</internalNodes>
            <leafValues>0.06475495547056198 -0.7410542368888855</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 440 8.96449273568578e-05</internalNodes>
            <leafValues>-0.22932873666286469 0.1903456449508667</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 441 -0.0007933307206258178</internalNodes>
            <leafValues>0.38718149065971375 -0.10624653100967407</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 442 0.011459446512162685</internalNodes>
            <leafValues>-0.1081799641251564 0.36921438574790955</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 443 4.608855761034647e-06</internalNodes>
            <leafValues>-0.2657214105129242 0.18439216911792755</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 444 -0.004468879196792841</internalNodes>
            <leafValues>0.22502394020557404 -0.18604466319084167</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 445 0.011371776461601257</internalNodes>
            <leafValues>0.05346488580107689 -0.7758027911186218</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 446 -0.010731972754001617</internalNodes>
            <leafValues>0.5017911791801453 -0.07528962939977646</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 447 -0.002701670164242387</internalNodes>
            <leafValues>0.43014204502105713 -0.07418116182088852</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 448 0.0011892851907759905</internalNodes>
            <leafValues>-0.22455894947052002 0.22278453409671783</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 449 -0.0032189616467803717</internalNodes>
            <leafValues>0.19298216700553894 -0.17408135533332825</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 450 -0.029540710151195526</internalNodes>
            <leafValues>-0.5058130025863647 0.05973003804683685</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 451 -0.009766517207026482</internalNodes>
            <leafValues>0.38591673970222473 -0.08171962201595306</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 452 0.0026830341666936874</internalNodes>
            <leafValues>-0.1365358829498291 0.24735791981220245</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 453 0.023592732846736908</internalNodes>
            <leafValues>0.06159209832549095 -0.5752126574516296</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 454 -0.0009784371359273791</internalNodes>
            <leafValues>0.29551294445991516 -0.13535486161708832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 455 0.06552282720804214</internalNodes>
            <leafValues>0.04688281938433647 -0.8116457462310791</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 456 -0.12487243860960007</internalNodes>
            <leafValues>0.37502917647361755 -0.08563356101512909</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 457 -0.04710519313812256</internalNodes>
            <leafValues>-0.6541049480438232 0.04587169736623764</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 129 -0.10073038190603256</internalNodes>
            <leafValues>0.20701032876968384 -0.14603672921657562</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 458 0.000878934923093766</internalNodes>
            <leafValues>-0.3010048270225525 0.1265888512134552</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 459 0.015900863334536552</internalNodes>
            <leafValues>0.04077214002609253 -0.6968935132026672</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 460 -0.0028141955845057964</internalNodes>
            <leafValues>0.3163411319255829 -0.1135607436299324</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 461 0.002872887533158064</internalNodes>
            <leafValues>0.044643376022577286 -0.6533170342445374</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 462 -0.1141146570444107</internalNodes>
            <leafValues>0.22247432172298431 -0.1565326303243637</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 463 -0.004848354030400515</internalNodes>
            <leafValues>0.2925151586532593 -0.10150928050279617</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 464 -0.034018926322460175</internalNodes>
            <leafValues>0.3886348605155945 -0.08299286663532257</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 465 0.20720504224300385</internalNodes>
            <leafValues>-0.06666260957717896 0.5315800905227661</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 195 -0.0021157271694391966</internalNodes>
            <leafValues>0.40983816981315613 -0.0946354791522026</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 466 -0.08293944597244263</internalNodes>
            <leafValues>0.42274197936058044 -0.08813119679689407</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 467 -0.0005757873295806348</internalNodes>
            <leafValues>0.1516702026128769 -0.3135117292404175</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 468 0.026555385440587997</internalNodes>
            <leafValues>-0.07919416576623917 0.383992463350296</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 469 -0.0018943768227472901</internalNodes>
            <leafValues>0.1932186782360077 -0.17131169140338898</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 470 -0.05046642944216728</internalNodes>
            <leafValues>-0.6551687121391296 0.04984982684254646</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 471 0.014758058823645115</internalNodes>
            <leafValues>-0.04762047529220581 0.6253355741500854</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 472 9.791569937078748e-06</internalNodes>
            <leafValues>-0.2525465488433838 0.14304183423519135</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 473 -0.0017305334331467748</internalNodes>
            <leafValues>0.3010162115097046 -0.10697782039642334</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 474 0.004137623123824596</internalNodes>
            <leafValues>0.09626859426498413 -0.39072340726852417</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 475 0.00017813724116422236</internalNodes>
            <leafValues>-0.10868804156780243 0.28492042422294617</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 476 0.0058914669789373875</internalNodes>
            <leafValues>0.047881368547677994 -0.664641797542572</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 477 -0.003911156672984362</internalNodes>
            <leafValues>0.31662437319755554 -0.09153643250465393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 478 0.02692543715238571</internalNodes>
            <leafValues>0.04203290119767189 -0.7849612236022949</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 479 -0.001960428897291422</internalNodes>
            <leafValues>0.39603787660598755 -0.09405061602592468</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 297 0.0021866559982299805</internalNodes>
            <leafValues>0.06323858350515366 -0.586383581161499</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 480 -0.0006805325392633677</internalNodes>
            <leafValues>-0.6065598726272583 0.05019307881593704</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 481 0.001650499296374619</internalNodes>
            <leafValues>0.05750320106744766 -0.4632291793823242</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 482 0.011833787895739079</internalNodes>
            <leafValues>-0.09058438241481781 0.3421034812927246</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 483 -0.08344963937997818</internalNodes>
            <leafValues>0.5745867490768433 -0.04484299570322037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 484 0.008051338605582714</internalNodes>
            <leafValues>0.054776184260845184 -0.5721694231033325</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 485 -0.0013885872904211283</internalNodes>
            <leafValues>0.146137073636055 -0.19148699939250946</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 486 -0.017102854326367378</internalNodes>
            <leafValues>0.3079255223274231 -0.08107198774814606</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 487 0.044901590794324875</internalNodes>
            <leafValues>0.04195285961031914 -0.7678152918815613</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 488 -0.006983133498579264</internalNodes>
            <leafValues>-0.6140950918197632 0.04496604949235916</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 489 0.025985384359955788</internalNodes>
            <leafValues>-0.23271659016609192 0.1317199468612671</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 490 0.013172497041523457</internalNodes>
            <leafValues>-0.14295026659965515 0.24789854884147644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 491 0.03415898233652115</internalNodes>
            <leafValues>0.07446513324975967 -0.4392046332359314</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 492 -0.03850546106696129</internalNodes>
            <leafValues>-0.5843613147735596 0.05760892853140831</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 493 0.0013213643105700612</internalNodes>
            <leafValues>-0.1265852004289627 0.24943941831588745</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 494 -0.14471682906150818</internalNodes>
            <leafValues>-0.7754141092300415 0.045443858951330185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 495 -0.0912337452173233</internalNodes>
            <leafValues>-0.8355070352554321 0.02413083426654339</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 496 -0.06381232291460037</internalNodes>
            <leafValues>-0.6468976736068726 0.041403599083423615</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 497 -0.001866114791482687</internalNodes>
            <leafValues>0.2725333869457245 -0.11740763485431671</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 498 0.044831857085227966</internalNodes>
            <leafValues>-0.15973903238773346 0.21716879308223724</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 499 -0.011480266228318214</internalNodes>
            <leafValues>-0.6760585308074951 0.04669702798128128</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 500 -0.00046360003761947155</internalNodes>
            <leafValues>0.1779935359954834 -0.18290872871875763</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 501 0.012724390253424644</internalNodes>
            <leafValues>0.06034668907523155 -0.5193251371383667</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 502 -0.006205158773809671</internalNodes>
            <leafValues>-0.4825870394706726 0.051542188972234726</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 503 -0.008490253239870071</internalNodes>
            <leafValues>0.616308867931366 -0.05519549176096916</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 504 0.0015411200001835823</internalNodes>
            <leafValues>-0.18012194335460663 0.2194230556488037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 505 -0.6512192487716675</internalNodes>
            <leafValues>0.6517005562782288 -0.05013395845890045</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 506 -0.002199214417487383</internalNodes>
            <leafValues>0.4969174563884735 -0.043047260493040085</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 28 -0.20171169936656952</internalNodes>
            <leafValues>0.08840098977088928 -0.3087468147277832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 157 0.8196591734886169</internalNodes>
            <leafValues>-0.06613702327013016 0.593188464641571</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>94</maxWeakCount>
        <stageThreshold>-2.256779432296753</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 507 0.007518100086599588</internalNodes>
            <leafValues>-0.3124476969242096 0.22454240918159485</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 508 0.00019136314222123474</internalNodes>
            <leafValues>-0.35207900404930115 0.2641051411628723</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 509 -0.08600602298974991</internalNodes>
            <leafValues>0.3422435522079468 -0.17938527464866638</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 14 0.012219338677823544</internalNodes>
            <leafValues>-0.14952461421489716 0.23127196729183197</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 510 0.0015610696282237768</internalNodes>
            <leafValues>-0.06423196196556091 0.5689886212348938</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 511 -0.0011138682020828128</internalNodes>
            <leafValues>0.22125741839408875 -0.17250998318195343</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 512 0.002219652058556676</internalNodes>
            <leafValues>-0.11741821467876434 0.3081759512424469</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 513 0.0006772843189537525</internalNodes>
            <leafValues>-0.26115795969963074 0.139155775308609</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 66 0.01886093057692051</internalNodes>
            <leafValues>0.12942568957805634 -0.37461215257644653</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 33 -0.44176244735717773</internalNodes>
            <leafValues>0.43066325783729553 -0.07664797455072403</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 514 -0.030103448778390884</internalNodes>
            <leafValues>0.2997696101665497 -0.12801909446716309</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 515 0.0007551516755484045</internalNodes>
            <leafValues>-0.17768290638923645 0.21030041575431824</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 516 4.067878035129979e-05</internalNodes>
            <leafValues>-0.24778306484222412 0.1956140249967575</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 517 0.054636288434267044</internalNodes>
            <leafValues>0.05071938782930374 -0.7034720778465271</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 518 0.000902931613381952</internalNodes>
            <leafValues>-0.11828716099262238 0.3178965449333191</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 519 -0.027958566322922707</internalNodes>
            <leafValues>-0.8293582797050476 0.05489230528473854</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 520 -3.0003548090462573e-05</internalNodes>
            <leafValues>0.1369200050830841 -0.2509368658065796</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 521 0.0030388685408979654</internalNodes>
            <leafValues>-0.06526008993387222 0.513430655002594</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 522 -0.05855893716216087</internalNodes>
            <leafValues>-0.6630842685699463 0.0473749116063118</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 523 0.00033230995177291334</internalNodes>
            <leafValues>-0.1488388180732727 0.19907164573669434</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 524 0.002938324585556984</internalNodes>
            <leafValues>0.08123831450939178 -0.40166354179382324</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 525 0.18105824291706085</internalNodes>
            <leafValues>0.07080071419477463 -0.5240811109542847</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 526 0.0005213560652919114</internalNodes>
            <leafValues>0.05581057071685791 -0.5439392924308777</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 527 -0.00038819576730020344</internalNodes>
            <leafValues>0.15287236869335175 -0.19156645238399506</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 528 -0.15650440752506256</internalNodes>
            <leafValues>0.4312121868133545 -0.06490719318389893</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 529 0.011678481474518776</internalNodes>
            <leafValues>-0.10236196964979172 0.31085464358329773</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 530 -0.007613819558173418</internalNodes>
            <leafValues>0.4645070731639862 -0.07711128890514374</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 531 -0.010766875930130482</internalNodes>
            <leafValues>0.5139093995094299 -0.05959108844399452</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 532 7.534746691817418e-05</internalNodes>
            <leafValues>-0.21596863865852356 0.16586315631866455</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 533 -0.043674830347299576</internalNodes>
            <leafValues>-0.6252904534339905 0.05276860296726227</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 534 -0.03205546364188194</internalNodes>
            <leafValues>-0.49015381932258606 0.05452333390712738</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 535 -0.014918027445673943</internalNodes>
            <leafValues>-0.809312641620636 0.0293603353202343</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 536 -0.1050882562994957</internalNodes>
            <leafValues>-0.720406711101532 0.03767198696732521</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 537 0.014662221074104309</internalNodes>
            <leafValues>0.03951840475201607 -0.635866105556488</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 538 -0.0025848655495792627</internalNodes>
            <leafValues>0.26162949204444885 -0.11482728272676468</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 539 0.01746855489909649</internalNodes>
            <leafValues>-0.22811178863048553 0.1373743861913681</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 157 -0.8058692812919617</internalNodes>
            <leafValues>0.7128669023513794 -0.04826528951525688</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 540 0.00538721214979887</internalNodes>
            <leafValues>0.0590963140130043 -0.5425612330436707</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 541 -0.24903762340545654</internalNodes>
            <leafValues>0.09175506979227066 -0.30730825662612915</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 542 5.04060517414473e-05</internalNodes>
            <leafValues>-0.1846025586128235 0.1613566279411316</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 543 0.00046097274753265083</internalNodes>
            <leafValues>-0.14343513548374176 0.25969254970550537</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 544 0.13591952621936798</internalNodes>
            <leafValues>-0.07879512012004852 0.42421412467956543</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 545 -0.014556082896888256</internalNodes>
            <leafValues>0.17090754210948944 -0.2155592143535614</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 546 0.16110047698020935</internalNodes>
            <leafValues>-0.0734240934252739 0.3782978057861328</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 547 -0.028520863503217697</internalNodes>
            <leafValues>-0.7575520873069763 0.03527425229549408</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 548 0.00021666413522325456</internalNodes>
            <leafValues>-0.22430680692195892 0.17053447663784027</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 549 -0.0014535340014845133</internalNodes>
            <leafValues>0.38782134652137756 -0.10603033751249313</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 450 0.017131024971604347</internalNodes>
            <leafValues>0.0757656991481781 -0.5221007466316223</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 550 0.00354908499866724</internalNodes>
            <leafValues>0.040271494537591934 -0.662798285484314</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 551 -0.1578720510005951</internalNodes>
            <leafValues>-0.6612796783447266 0.03728162869811058</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 552 -0.06544996052980423</internalNodes>
            <leafValues>-0.42217734456062317 0.07814908772706985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 553 -0.003709635231643915</internalNodes>
            <leafValues>0.18463541567325592 -0.18425093591213226</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 554 -0.00862558651715517</internalNodes>
            <leafValues>0.22456887364387512 -0.1337580680847168</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 555 -0.000526393938343972</internalNodes>
            <leafValues>0.20002122223377228 -0.1255916804075241</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 556 -0.0030142900068312883</internalNodes>
            <leafValues>0.2873660922050476 -0.09373463690280914</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 557 0.010235067456960678</internalNodes>
            <leafValues>0.03358844295144081 -0.9231402277946472</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 558 0.01982744038105011</internalNodes>
            <leafValues>0.040508344769477844 -0.5024219155311584</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 559 -0.004002892412245274</internalNodes>
            <leafValues>0.21357351541519165 -0.12437280267477036</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 560 1.922810588439461e-05</internalNodes>
            <leafValues>-0.25255706906318665 0.17867062985897064</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 561 -0.001912720617838204</internalNodes>
            <leafValues>0.36833587288856506 -0.09427749365568161</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 562 -0.007177111692726612</internalNodes>
            <leafValues>-0.7354000806808472 0.048828281462192535</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 563 -0.0004637181991711259</internalNodes>
            <leafValues>0.20142310857772827 -0.1272491067647934</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 564 -1.445545149181271e-05</internalNodes>
            <leafValues>0.14798906445503235 -0.1631476879119873</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 565 -0.44143861532211304</internalNodes>
            <leafValues>-0.9171777367591858 0.02830164134502411</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 566 0.0001023008517222479</internalNodes>
            <leafValues>-0.19548827409744263 0.14984242618083954</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 567 -0.0178446713835001</internalNodes>
            <leafValues>0.25445935130119324 -0.10140299797058105</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 568 0.002820770489051938</internalNodes>
            <leafValues>-0.1060711145401001 0.2407914698123932</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 569 -0.002409385982900858</internalNodes>
            <leafValues>-0.633007287979126 0.05221879854798317</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 570 -0.08372646570205688</internalNodes>
            <leafValues>-0.655387818813324 0.036578238010406494</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 91 -0.00024196786398533732</internalNodes>
            <leafValues>0.18512001633644104 -0.1722790151834488</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 571 0.003096331376582384</internalNodes>
            <leafValues>0.1029563620686531 -0.33069300651550293</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 572 0.009790442883968353</internalNodes>
            <leafValues>0.043601538985967636 -0.7923800945281982</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 573 0.001522129401564598</internalNodes>
            <leafValues>-0.1035119891166687 0.2872478663921356</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 574 0.006144662853330374</internalNodes>
            <leafValues>-0.10344730317592621 0.30171456933021545</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 575 -0.09208176285028458</internalNodes>
            <leafValues>-0.8253955245018005 0.035663068294525146</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 576 -0.020562918856739998</internalNodes>
            <leafValues>0.5123934149742126 -0.053723450750112534</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 577 0.0017491384642198682</internalNodes>
            <leafValues>0.06095019727945328 -0.5445472002029419</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 578 -0.003976007923483849</internalNodes>
            <leafValues>0.10634952038526535 -0.2901633381843567</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 579 0.03689728304743767</internalNodes>
            <leafValues>0.04476733133196831 -0.5016489624977112</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 580 0.08816833794116974</internalNodes>
            <leafValues>0.03442921116948128 -0.7059937119483948</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 581 -0.06830300390720367</internalNodes>
            <leafValues>0.2762485444545746 -0.13451555371284485</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 582 0.007637644652277231</internalNodes>
            <leafValues>-0.184768944978714 0.18618783354759216</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 583 -0.010949656367301941</internalNodes>
            <leafValues>0.21757908165454865 -0.10783879458904266</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 584 0.04152965545654297</internalNodes>
            <leafValues>-0.13775749504566193 0.2409587800502777</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 585 -0.02807450108230114</internalNodes>
            <leafValues>0.3743351995944977 -0.06680414080619812</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 586 0.001030707499012351</internalNodes>
            <leafValues>-0.07388252764940262 0.3735257089138031</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 587 0.08839687705039978</internalNodes>
            <leafValues>-0.03870418295264244 0.7147552967071533</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 588 0.0013626136351376772</internalNodes>
            <leafValues>0.053786471486091614 -0.47739142179489136</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 589 0.0017009901348501444</internalNodes>
            <leafValues>0.12154053896665573 -0.2863446772098541</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 590 -0.09352821856737137</internalNodes>
            <leafValues>-0.5580299496650696 0.05394120514392853</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 591 -0.23871223628520966</internalNodes>
            <leafValues>-0.593567430973053 0.04526884853839874</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 592 -0.000491614977363497</internalNodes>
            <leafValues>0.3372228443622589 -0.09305326640605927</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 388 0.0004360317543614656</internalNodes>
            <leafValues>-0.14144223928451538 0.29561081528663635</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 593 -0.001154591329395771</internalNodes>
            <leafValues>0.6470543742179871 -0.03958107903599739</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>116</maxWeakCount>
        <stageThreshold>-2.5106282234191895</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 594 -0.0059916358441114426</internalNodes>
            <leafValues>0.167973592877388 -0.44708898663520813</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 595 0.0014722542837262154</internalNodes>
            <leafValues>-0.29064106941223145 0.18645299971103668</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 199 -0.001293876557610929</internalNodes>
            <leafValues>0.3998667895793915 -0.18310412764549255</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 596 0.00012592528946697712</internalNodes>
            <leafValues>-0.2540987432003021 0.2181549221277237</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 597 -0.09013567119836807</internalNodes>
            <leafValues>0.38489264249801636 -0.11417849361896515</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 598 -0.005006271414458752</internalNodes>
            <leafValues>0.15076474845409393 -0.3107800781726837</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 599 -0.006668169517070055</internalNodes>
            <leafValues>-0.6779249310493469 0.06402658671140671</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 600 0.02375173382461071</internalNodes>
            <leafValues>-0.2466757893562317 0.13612918555736542</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 601 0.0025962558574974537</internalNodes>
            <leafValues>-0.0991029217839241 0.355848491191864</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 602 -0.002032563090324402</internalNodes>
            <leafValues>0.26208361983299255 -0.12131163477897644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 603 -0.006326459348201752</internalNodes>
            <leafValues>0.3485179543495178 -0.0960819274187088</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 604 0.0005506867892108858</internalNodes>
            <leafValues>-0.2025875747203827 0.20844805240631104</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 605 -0.002742873039096594</internalNodes>
            <leafValues>0.12825818359851837 -0.26092275977134705</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 203 0.0023554733488708735</internalNodes>
            <leafValues>-0.29373106360435486 0.12270611524581909</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 606 -0.02173737622797489</internalNodes>
            <leafValues>-0.5913867354393005 0.04793175682425499</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 607 -0.018482960760593414</internalNodes>
            <leafValues>-0.7358235120773315 0.03938745707273483</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 608 -0.0038074140902608633</internalNodes>
            <leafValues>0.4719159007072449 -0.09327594190835953</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 609 0.03281949460506439</internalNodes>
            <leafValues>0.04746304452419281 -0.7678197026252747</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 610 0.0026656014379113913</internalNodes>
            <leafValues>0.05200307443737984 -0.526822566986084</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 288 -0.0020388199482113123</internalNodes>
            <leafValues>0.44093549251556396 -0.0773015022277832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 611 0.09585332125425339</internalNodes>
            <leafValues>-0.05267387628555298 0.5470302104949951</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 612 0.00562474736943841</internalNodes>
            <leafValues>-0.10668718814849854 0.36082011461257935</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 146 -6.190268777572783e-07</internalNodes>
            <leafValues>0.11799531430006027 -0.3376186788082123</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 379 0.0012639387277886271</internalNodes>
            <leafValues>-0.09355154633522034 0.3852708339691162</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 613 0.0019367499044165015</internalNodes>
            <leafValues>0.0502500981092453 -0.6064415574073792</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 614 0.010892716236412525</internalNodes>
            <leafValues>0.03349883481860161 -0.6925628781318665</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 615 -0.012567765079438686</internalNodes>
            <leafValues>-0.8370400071144104 0.027770351618528366</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 616 0.003860058728605509</internalNodes>
            <leafValues>-0.09120325744152069 0.3595384359359741</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 617 0.00026696172426454723</internalNodes>
            <leafValues>-0.1221664771437645 0.2703489065170288</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 618 -0.005297321360558271</internalNodes>
            <leafValues>0.195718452334404 -0.155711367726326</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 450 0.017954859882593155</internalNodes>
            <leafValues>0.05636221542954445 -0.5128100514411926</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 619 -0.0014714818680658937</internalNodes>
            <leafValues>-0.6361618638038635 0.05328702554106712</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 620 -0.001326650264672935</internalNodes>
            <leafValues>0.2398398518562317 -0.13758784532546997</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 621 0.0017434092005714774</internalNodes>
            <leafValues>-0.0974312573671341 0.3402467668056488</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 622 0.0009325502905994654</internalNodes>
            <leafValues>-0.18915821611881256 0.16386978328227997</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 623 0.07202852517366409</internalNodes>
            <leafValues>-0.0930786058306694 0.3012423515319824</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 624 0.3614121973514557</internalNodes>
            <leafValues>-0.08460787683725357 0.3086602985858917</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 625 -0.026423366740345955</internalNodes>
            <leafValues>0.2346605658531189 -0.19907315075397491</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 626 -0.009310170076787472</internalNodes>
            <leafValues>0.45270588994026184 -0.07703316956758499</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 627 -0.011288890615105629</internalNodes>
            <leafValues>-0.26822492480278015 0.10110235959291458</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 628 -0.003914232831448317</internalNodes>
            <leafValues>0.4254878759384155 -0.08107489347457886</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 629 -0.054232534021139145</internalNodes>
            <leafValues>-0.5694798827171326 0.04817184433341026</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 630 0.016230201348662376</internalNodes>
            <leafValues>0.0352470837533474 -0.823485791683197</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 631 0.008761949837207794</internalNodes>
            <leafValues>0.09537680447101593 -0.31966274976730347</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 180 -0.10521429032087326</internalNodes>
            <leafValues>0.20692400634288788 -0.15853841602802277</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 632 -0.004587414208799601</internalNodes>
            <leafValues>0.2079397737979889 -0.1655198633670807</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 633 0.1385660171508789</internalNodes>
            <leafValues>0.0340290404856205 -0.7275979518890381</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 634 -0.001163422130048275</internalNodes>
            <leafValues>0.3268088102340698 -0.08511020243167877</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 635 0.0002313877921551466</internalNodes>
            <leafValues>-0.21679435670375824 0.16691261529922485</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 636 0.002601445885375142</internalNodes>
            <leafValues>0.0468113087117672 -0.6996774673461914</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 637 0.027273546904325485</internalNodes>
            <leafValues>0.0183230172842741 -0.835710346698761</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 638 0.016346877440810204</internalNodes>
            <leafValues>0.04085903987288475 -0.6861138939857483</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 639 -0.02865893952548504</internalNodes>
            <leafValues>-0.7178747653961182 0.029236843809485435</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 640 -2.9758079108432867e-05</internalNodes>
            <leafValues>0.1190621554851532 -0.25239866971969604</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 641 0.0002284861111547798</internalNodes>
            <leafValues>-0.10444211959838867 0.2564958333969116</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 505 -0.5818305611610413</internalNodes>
            <leafValues>0.43749403953552246 -0.06041007861495018</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 642 0.037383146584033966</internalNodes>
            <leafValues>0.061713170260190964 -0.5153837203979492</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 643 -0.0003942155744880438</internalNodes>
            <leafValues>0.3925462067127228 -0.09928901493549347</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 644 0.1277485340833664</internalNodes>
            <leafValues>-0.13006964325904846 0.1948494166135788</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 645 -0.0004905437235720456</internalNodes>
            <leafValues>0.2801602780818939 -0.0940331444144249</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 646 0.01769176311790943</internalNodes>
            <leafValues>-0.06461451947689056 0.4167674481868744</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 647 1.0322060916223563e-05</internalNodes>
            <leafValues>-0.1912115067243576 0.17862020432949066</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 648 0.0005621178424917161</internalNodes>
            <leafValues>-0.16092126071453094 0.18856729567050934</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 79 0.04175153374671936</internalNodes>
            <leafValues>-0.0874420776963234 0.34219077229499817</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 649 -0.0031903444323688745</internalNodes>
            <leafValues>0.13723599910736084 -0.21881750226020813</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 526 5.964058686913631e-07</internalNodes>
            <leafValues>-0.1493503451347351 0.16112616658210754</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 650 -3.007088707818184e-05</internalNodes>
            <leafValues>0.1469835638999939 -0.1720779538154602</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 651 -0.035547349601984024</internalNodes>
            <leafValues>-0.6669819355010986 0.04529465362429619</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 652 -0.01746850088238716</internalNodes>
            <leafValues>-0.8335925340652466 0.02509753778576851</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 653 -0.002439018338918686</internalNodes>
            <leafValues>0.2572684586048126 -0.09478960186243057</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 654 -0.07768968492746353</internalNodes>
            <leafValues>-0.7089934945106506 0.03680157661437988</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 655 -0.003607089165598154</internalNodes>
            <leafValues>-0.8592674136161804 0.022808000445365906</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 656 -0.013144630007445812</internalNodes>
            <leafValues>0.5412611365318298 -0.04917030408978462</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 657 -0.012325176037847996</internalNodes>
            <leafValues>-0.6698440909385681 0.047042906284332275</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 658 -8.872708713170141e-05</internalNodes>
            <leafValues>0.19089937210083008 -0.14277759194374084</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 659 0.010702005587518215</internalNodes>
            <leafValues>0.029050426557660103 -0.7922102212905884</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 660 0.014081502333283424</internalNodes>
            <leafValues>0.06554032117128372 -0.3761090934276581</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 661 0.001243841485120356</internalNodes>
            <leafValues>-0.08908859640359879 0.2745775580406189</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 662 -0.0003166652168147266</internalNodes>
            <leafValues>0.13378840684890747 -0.2019541710615158</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 663 0.002472263528034091</internalNodes>
            <leafValues>-0.058396339416503906 0.3899266719818115</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 664 -0.0002673267445061356</internalNodes>
            <leafValues>0.18150703608989716 -0.16424870491027832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 665 -0.0011849398724734783</internalNodes>
            <leafValues>0.1686456948518753 -0.1269005388021469</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 666 0.001964364666491747</internalNodes>
            <leafValues>-0.04387286677956581 0.5824221968650818</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 667 2.742965443758294e-05</internalNodes>
            <leafValues>-0.1760070025920868 0.15034757554531097</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 668 -0.013674190267920494</internalNodes>
            <leafValues>-0.29685458540916443 0.10195715725421906</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 669 -0.009953408502042294</internalNodes>
            <leafValues>0.5398358702659607 -0.06263117492198944</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 670 -0.1666826456785202</internalNodes>
            <leafValues>0.20410141348838806 -0.13161027431488037</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 671 0.052837077528238297</internalNodes>
            <leafValues>0.03271609917283058 -0.8424755930900574</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 672 0.012994876131415367</internalNodes>
            <leafValues>-0.07104691863059998 0.42942532896995544</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 673 0.035089265555143356</internalNodes>
            <leafValues>0.0390501506626606 -0.7832348942756653</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 674 -0.058085355907678604</internalNodes>
            <leafValues>0.30380257964134216 -0.09192049503326416</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 675 4.7259250095521566e-06</internalNodes>
            <leafValues>-0.22281643748283386 0.14467984437942505</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 676 0.003184946021065116</internalNodes>
            <leafValues>-0.09107685089111328 0.2758786380290985</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 677 -0.006499939132481813</internalNodes>
            <leafValues>0.35047468543052673 -0.08245805650949478</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 678 0.0002160166623070836</internalNodes>
            <leafValues>-0.154311865568161 0.13114187121391296</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 679 -0.000619052501861006</internalNodes>
            <leafValues>0.2848208248615265 -0.09359413385391235</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 680 0.004109945613890886</internalNodes>
            <leafValues>-0.20907875895500183 0.13593828678131104</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 681 0.0023129580076783895</internalNodes>
            <leafValues>-0.06532353162765503 0.4199709892272949</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 682 -0.016994640231132507</internalNodes>
            <leafValues>-0.4597499966621399 0.0665564090013504</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 683 -0.10433398932218552</internalNodes>
            <leafValues>-0.8776456117630005 0.02774234488606453</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 684 0.0041602966375648975</internalNodes>
            <leafValues>0.0824347510933876 -0.36462336778640747</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 497 -0.0025836715940386057</internalNodes>
            <leafValues>0.3158401846885681 -0.09853466600179672</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 685 0.02170024812221527</internalNodes>
            <leafValues>0.04480738565325737 -0.6388450860977173</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 686 -0.01408710703253746</internalNodes>
            <leafValues>-0.7351034879684448 0.028316417708992958</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 687 -0.035677336156368256</internalNodes>
            <leafValues>0.1532672792673111 -0.18297968804836273</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 688 -0.3455430269241333</internalNodes>
            <leafValues>0.871466875076294 -0.036717090755701065</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 689 0.00956758763641119</internalNodes>
            <leafValues>-0.04449521750211716 0.49125736951828003</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 690 -0.06509856879711151</internalNodes>
            <leafValues>-0.7357244491577148 0.03586611524224281</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 691 -0.0014942350098863244</internalNodes>
            <leafValues>0.24912676215171814 -0.11055772006511688</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 370 8.494165376760066e-05</internalNodes>
            <leafValues>-0.2235044240951538 0.17256172001361847</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 692 -0.4463196396827698</internalNodes>
            <leafValues>-0.6384479999542236 0.04169125109910965</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 693 0.023642415180802345</internalNodes>
            <leafValues>0.03608888015151024 -0.7835946083068848</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 694 -0.004905260633677244</internalNodes>
            <leafValues>0.1628178507089615 -0.17368058860301971</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 695 0.00047680697753094137</internalNodes>
            <leafValues>-0.09190375357866287 0.25264278054237366</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 696 -0.0003167249378748238</internalNodes>
            <leafValues>0.14208866655826569 -0.1736021786928177</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 697 -0.0015274339821189642</internalNodes>
            <leafValues>0.17089132964611053 -0.136727437376976</leafValues>
          </_>
        </weakClassifiers>
      </_>
      <_>
        <maxWeakCount>148</maxWeakCount>
        <stageThreshold>-3.033456563949585</stageThreshold>
        <weakClassifiers>
          <_>
            <internalNodes>0 -1 698 -0.0008437419310212135</internalNodes>
            <leafValues>0.20085665583610535 -0.37915101647377014</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 699 0.0016546668484807014</internalNodes>
            <leafValues>-0.14496222138404846 0.43997758626937866</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 700 0.018573559820652008</internalNodes>
            <leafValues>-0.3343923091888428 0.19740426540374756</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 701 -0.002128480700775981</internalNodes>
            <leafValues>0.15675055980682373 -0.37626123428344727</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 333 0.0014800782082602382</internalNodes>
            <leafValues>-0.10940554738044739 0.4333835542201996</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 702 -0.0008928596507757902</internalNodes>
            <leafValues>0.1226738914847374 -0.2992148697376251</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 703 0.0009799434337764978</internalNodes>
            <leafValues>-0.0805201381444931 0.47557199001312256</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 704 -0.010487987659871578</internalNodes>
            <leafValues>-0.49969160556793213 0.07949163764715195</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 705 -0.03699692711234093</internalNodes>
            <leafValues>-0.6516008973121643 0.046977054327726364</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 706 -0.0005872719921171665</internalNodes>
            <leafValues>0.13054214417934418 -0.19964726269245148</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 707 -0.001290462096221745</internalNodes>
            <leafValues>0.3016800284385681 -0.11335095018148422</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 708 -0.006344901863485575</internalNodes>
            <leafValues>-0.5770744681358337 0.06035025045275688</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 709 -0.005199463106691837</internalNodes>
            <leafValues>-0.40869203209877014 0.0860694870352745</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 710 0.005376332905143499</internalNodes>
            <leafValues>-0.07270597666501999 0.3752487897872925</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 711 0.0028312874492257833</internalNodes>
            <leafValues>0.09008916467428207 -0.37018445134162903</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 712 -0.0010610707104206085</internalNodes>
            <leafValues>0.12379381060600281 -0.24842949211597443</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 713 0.0173889622092247</internalNodes>
            <leafValues>-0.11999864131212234 0.26620569825172424</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 714 1.3481304449669551e-05</internalNodes>
            <leafValues>-0.21783894300460815 0.13250721991062164</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 715 -0.008300202898681164</internalNodes>
            <leafValues>0.3270319104194641 -0.08033588528633118</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 716 0.0016849141102284193</internalNodes>
            <leafValues>-0.12275779247283936 0.35150542855262756</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 717 0.000340089900419116</internalNodes>
            <leafValues>-0.08951344341039658 0.3607500493526459</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 718 0.000529546698089689</internalNodes>
            <leafValues>0.06273912638425827 -0.5996918678283691</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 719 -0.07640637457370758</internalNodes>
            <leafValues>0.3024280369281769 -0.11455369740724564</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 720 -0.008607273921370506</internalNodes>
            <leafValues>0.23162484169006348 -0.14346332848072052</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 721 -0.018325744196772575</internalNodes>
            <leafValues>0.41635918617248535 -0.07298018783330917</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 722 -0.14457447826862335</internalNodes>
            <leafValues>0.17592908442020416 -0.18599443137645721</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 723 -0.0035800861660391092</internalNodes>
            <leafValues>-0.6122548580169678 0.048442889004945755</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 724 0.022419005632400513</internalNodes>
            <leafValues>-0.18366284668445587 0.18573592603206635</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 725 -0.0026613473892211914</internalNodes>
            <leafValues>0.272929847240448 -0.10969655215740204</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 726 -0.0096795205026865</internalNodes>
            <leafValues>0.5453135967254639 -0.07248491048812866</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 727 -0.0013996601337566972</internalNodes>
            <leafValues>0.16797585785388947 -0.22840604186058044</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 728 0.00023641902953386307</internalNodes>
            <leafValues>-0.20897608995437622 0.14824403822422028</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 729 0.005376487039029598</internalNodes>
            <leafValues>-0.11959817260503769 0.333989679813385</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 730 -0.007952057756483555</internalNodes>
            <leafValues>-0.630492091178894 0.04912087693810463</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 731 0.005204512272030115</internalNodes>
            <leafValues>0.041679125279188156 -0.6885339617729187</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 732 0.001027721562422812</internalNodes>
            <leafValues>0.0707615315914154 -0.34062692523002625</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 733 0.01698210835456848</internalNodes>
            <leafValues>0.11004873365163803 -0.27509501576423645</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 734 -0.00917355902493</internalNodes>
            <leafValues>0.18410566449165344 -0.154734268784523</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 735 -0.038271572440862656</internalNodes>
            <leafValues>-0.6981604099273682 0.035574354231357574</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 736 -0.02594742365181446</internalNodes>
            <leafValues>-0.48717430233955383 0.05465519055724144</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 737 -0.005047907587140799</internalNodes>
            <leafValues>0.38647833466529846 -0.07838220149278641</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 738 -0.0022440615575760603</internalNodes>
            <leafValues>0.2694823443889618 -0.11425715684890747</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 739 0.044995103031396866</internalNodes>
            <leafValues>0.0334949865937233 -0.8687067627906799</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 740 -0.012555249035358429</internalNodes>
            <leafValues>0.43784409761428833 -0.08007631450891495</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 741 0.003125143935903907</internalNodes>
            <leafValues>-0.2360302358865738 0.13127726316452026</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 742 -0.007892563007771969</internalNodes>
            <leafValues>0.379808634519577 -0.07853107154369354</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 743 0.00025180698139593005</internalNodes>
            <leafValues>-0.1542312651872635 0.2333938181400299</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 744 0.013275926932692528</internalNodes>
            <leafValues>-0.047742608934640884 0.5609406232833862</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 745 -0.003100311616435647</internalNodes>
            <leafValues>0.16409778594970703 -0.18860293924808502</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 746 0.011236704885959625</internalNodes>
            <leafValues>-0.05440607666969299 0.4937192499637604</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 747 0.009890117682516575</internalNodes>
            <leafValues>0.044698167592287064 -0.7302473187446594</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 748 0.0002140688884537667</internalNodes>
            <leafValues>0.11543416976928711 -0.3366517424583435</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 749 -0.0025349983479827642</internalNodes>
            <leafValues>0.4085199236869812 -0.07004442065954208</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 33 -0.4305029809474945</internalNodes>
            <leafValues>0.3977198004722595 -0.07902257144451141</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 750 0.021773595362901688</internalNodes>
            <leafValues>0.048806171864271164 -0.5816880464553833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 751 0.007108475547283888</internalNodes>
            <leafValues>0.031028393656015396 -0.6988938450813293</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 752 2.5056169761228375e-05</internalNodes>
            <leafValues>-0.2706630825996399 0.1463540643453598</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 753 -0.02023642510175705</internalNodes>
            <leafValues>0.2822819650173187 -0.0853690430521965</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 754 -0.003311688546091318</internalNodes>
            <leafValues>-0.25243493914604187 0.1011073961853981</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 755 0.0031149007845669985</internalNodes>
            <leafValues>-0.11668103188276291 0.2706010639667511</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 756 -6.380523700499907e-05</internalNodes>
            <leafValues>0.141367107629776 -0.19307279586791992</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 175 -0.0010322446469217539</internalNodes>
            <leafValues>0.26619189977645874 -0.09980708360671997</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 757 -0.0026237170677632093</internalNodes>
            <leafValues>0.11931051313877106 -0.1951129287481308</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 758 0.0507410392165184</internalNodes>
            <leafValues>-0.15776698291301727 0.22348397970199585</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 759 0.0006455277907662094</internalNodes>
            <leafValues>-0.08265849202871323 0.3385307490825653</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 760 -0.008430100977420807</internalNodes>
            <leafValues>0.2747212052345276 -0.1069466769695282</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 761 -0.16040152311325073</internalNodes>
            <leafValues>0.26851722598075867 -0.097007617354393</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 762 0.01732715032994747</internalNodes>
            <leafValues>-0.1150180846452713 0.21676145493984222</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 763 -0.03726937621831894</internalNodes>
            <leafValues>-0.7308263778686523 0.03802783787250519</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 764 -0.006763653829693794</internalNodes>
            <leafValues>0.16948556900024414 -0.15177272260189056</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 765 -0.0007497503538616002</internalNodes>
            <leafValues>-0.3892331123352051 0.06322647631168365</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 766 -0.014392230659723282</internalNodes>
            <leafValues>0.6077684164047241 -0.05196179449558258</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 767 -0.003205830231308937</internalNodes>
            <leafValues>0.1580594927072525 -0.1897185742855072</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 768 -0.00475351745262742</internalNodes>
            <leafValues>0.28233441710472107 -0.10200029611587524</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 769 -0.002549951197579503</internalNodes>
            <leafValues>0.46835988759994507 -0.05784980207681656</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 770 0.004310861695557833</internalNodes>
            <leafValues>0.06587867438793182 -0.5014541745185852</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 771 0.03283928334712982</internalNodes>
            <leafValues>0.03942818194627762 -0.5235187411308289</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 772 -0.013580955564975739</internalNodes>
            <leafValues>-0.6686983108520508 0.026566792279481888</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 773 -0.08116006851196289</internalNodes>
            <leafValues>-0.7378635406494141 0.032505378127098083</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 774 0.0012295887572690845</internalNodes>
            <leafValues>-0.13000084459781647 0.23037849366664886</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 775 0.07118865847587585</internalNodes>
            <leafValues>0.048068784177303314 -0.6969094276428223</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 776 0.08056242763996124</internalNodes>
            <leafValues>0.02885850891470909 -0.7508310079574585</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 777 -0.004626838024705648</internalNodes>
            <leafValues>0.35006943345069885 -0.08212582021951675</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 778 -0.07709252089262009</internalNodes>
            <leafValues>-0.6167029738426208 0.038640860468149185</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 779 0.004238827619701624</internalNodes>
            <leafValues>0.026804791763424873 -0.7688307762145996</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 780 0.0473007969558239</internalNodes>
            <leafValues>0.0260535329580307 -0.7411236763000488</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 781 3.412941441638395e-05</internalNodes>
            <leafValues>-0.1787780076265335 0.1228732094168663</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 782 0.006008584052324295</internalNodes>
            <leafValues>-0.0750390812754631 0.3317318856716156</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 783 -0.00355978193692863</internalNodes>
            <leafValues>0.3691587746143341 -0.07372784614562988</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 784 -0.0023939311504364014</internalNodes>
            <leafValues>0.6427637934684753 -0.034882672131061554</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 785 -0.28515833616256714</internalNodes>
            <leafValues>0.4406125247478485 -0.05900530517101288</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 786 0.005654547829180956</internalNodes>
            <leafValues>0.06152492016553879 -0.4459957778453827</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 787 -0.008287583477795124</internalNodes>
            <leafValues>0.20099040865898132 -0.14493462443351746</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 788 -0.004346840549260378</internalNodes>
            <leafValues>-0.2577677369117737 0.09798113256692886</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 789 0.0031758234836161137</internalNodes>
            <leafValues>-0.1981552690267563 0.11331823468208313</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 790 -0.0035434511955827475</internalNodes>
            <leafValues>0.15325875580310822 -0.22793962061405182</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 791 0.00037329975748434663</internalNodes>
            <leafValues>-0.12046802043914795 0.19946667551994324</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 792 0.0017622312298044562</internalNodes>
            <leafValues>-0.0883026123046875 0.29437586665153503</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 793 0.10049211978912354</internalNodes>
            <leafValues>-0.06543748825788498 0.44793516397476196</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 794 -0.03485116735100746</internalNodes>
            <leafValues>-0.5812444686889648 0.043458934873342514</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 795 -0.10368378460407257</internalNodes>
            <leafValues>0.21133551001548767 -0.12587009370326996</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 796 0.00212208554148674</internalNodes>
            <leafValues>-0.0928783118724823 0.27124032378196716</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 797 -3.022880082426127e-05</internalNodes>
            <leafValues>0.18470969796180725 -0.169162318110466</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 798 0.022414173930883408</internalNodes>
            <leafValues>-0.046560343354940414 0.46112021803855896</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 799 0.0009170735720545053</internalNodes>
            <leafValues>0.04976844787597656 -0.4970807731151581</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 800 -0.01190730556845665</internalNodes>
            <leafValues>0.24105636775493622 -0.11432775110006332</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 801 0.0040825954638421535</internalNodes>
            <leafValues>-0.07887512445449829 0.3672086000442505</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 802 -0.002027930459007621</internalNodes>
            <leafValues>0.1862037479877472 -0.1419835239648819</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 803 0.0024557597935199738</internalNodes>
            <leafValues>-0.11611521989107132 0.22656464576721191</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 804 4.5386041165329516e-05</internalNodes>
            <leafValues>-0.1910560131072998 0.2253170609474182</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 805 0.004882152192294598</internalNodes>
            <leafValues>0.04497016221284866 -0.5148658752441406</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 806 0.0032539935782551765</internalNodes>
            <leafValues>-0.08226513862609863 0.2813997268676758</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 807 -0.013373824767768383</internalNodes>
            <leafValues>-0.7053481340408325 0.04757330194115639</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 808 0.1937839835882187</internalNodes>
            <leafValues>-0.05954708158969879 0.5188381671905518</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 809 -0.026948431506752968</internalNodes>
            <leafValues>0.14166739583015442 -0.20032335817813873</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 810 -0.011862671002745628</internalNodes>
            <leafValues>-0.43542805314064026 0.06277598440647125</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 811 0.1956203281879425</internalNodes>
            <leafValues>-0.03352651745080948 0.7951916456222534</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 812 0.0016798183787614107</internalNodes>
            <leafValues>-0.13439823687076569 0.17465457320213318</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 813 -0.0011213758261874318</internalNodes>
            <leafValues>0.1327744871377945 -0.2694789171218872</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 656 0.01489193644374609</internalNodes>
            <leafValues>-0.031139986589550972 0.7995721101760864</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 814 0.0032852482981979847</internalNodes>
            <leafValues>0.04859862104058266 -0.6423609852790833</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 815 0.0006540484027937055</internalNodes>
            <leafValues>-0.09563632309436798 0.3090013861656189</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 816 0.0002295776503160596</internalNodes>
            <leafValues>-0.09878517687320709 0.29795241355895996</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 817 4.020060077891685e-05</internalNodes>
            <leafValues>-0.20365694165229797 0.17532338201999664</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 818 3.937232759199105e-05</internalNodes>
            <leafValues>-0.1834876984357834 0.12033611536026001</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 819 0.0007866400992497802</internalNodes>
            <leafValues>-0.1355246901512146 0.19702184200286865</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 820 0.01623992808163166</internalNodes>
            <leafValues>0.047299306839704514 -0.48788103461265564</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 821 -0.014602853916585445</internalNodes>
            <leafValues>-0.8300471305847168 0.034404877573251724</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 822 -0.10829967260360718</internalNodes>
            <leafValues>-0.7037124633789062 0.023019181564450264</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 823 0.000554206024389714</internalNodes>
            <leafValues>-0.10092215240001678 0.2700525224208832</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 824 -0.013424277305603027</internalNodes>
            <leafValues>0.18679654598236084 -0.13182304799556732</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 825 0.004801643546670675</internalNodes>
            <leafValues>-0.042254701256752014 0.4968825876712799</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 826 0.0004178099916316569</internalNodes>
            <leafValues>-0.16958333551883698 0.1615666300058365</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 827 0.3115282952785492</internalNodes>
            <leafValues>-0.10371414572000504 0.26806706190109253</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 828 -0.0038823080249130726</internalNodes>
            <leafValues>0.18031567335128784 -0.15344473719596863</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 829 -0.025200961157679558</internalNodes>
            <leafValues>0.16096709668636322 -0.1495419144630432</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 830 0.005012203007936478</internalNodes>
            <leafValues>0.11377125233411789 -0.2298399806022644</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 831 0.007552888244390488</internalNodes>
            <leafValues>-0.07027171552181244 0.4062679708003998</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 832 -0.0008905729628168046</internalNodes>
            <leafValues>0.18579769134521484 -0.17495952546596527</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 833 0.03367820009589195</internalNodes>
            <leafValues>0.053536929190158844 -0.4586035907268524</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 834 0.11201531440019608</internalNodes>
            <leafValues>-0.041254572570323944 0.7322755455970764</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 835 -0.028370114043354988</internalNodes>
            <leafValues>0.6071268320083618 -0.032790277153253555</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 836 -0.1282252073287964</internalNodes>
            <leafValues>0.07936374098062515 -0.4133684039115906</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 837 0.2256716936826706</internalNodes>
            <leafValues>-0.06585383415222168 0.4450419843196869</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 838 -0.025959890335798264</internalNodes>
            <leafValues>0.30019763112068176 -0.1004689633846283</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 839 -0.35615217685699463</internalNodes>
            <leafValues>-0.527692973613739 0.05679790675640106</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 840 0.18768368661403656</internalNodes>
            <leafValues>0.0329192578792572 -0.6421836614608765</leafValues>
          </_>
          <_>
            <internalNodes>0 -1 841 0.0357799269258976</internalNodes>
            <leafValues>-0.12166430056095123 0.23602084815502167</leafValues>
          </_>
        </weakClassifiers>
      </_>
    </stages>
    <features>
      <_>
        <rects>
          <_>5 0 21 20 -1.0</_>
          <_>5 10 21 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 20 3 -1.0</_>
          <_>9 0 10 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 16 8 3 -1.0</_>
          <_>6 16 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 24 15 -1.0</_>
          <_>8 10 8 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 15 30 4 -1.0</_>
          <_>10 15 10 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 4 18 -1.0</_>
          <_>0 11 4 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 2 3 18 -1.0</_>
          <_>27 11 3 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 12 4 -1.0</_>
          <_>9 0 6 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 13 2 6 -1.0</_>
          <_>4 13 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 18 20 -1.0</_>
          <_>5 10 18 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 24 3 -1.0</_>
          <_>9 0 8 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 16 12 2 -1.0</_>
          <_>6 16 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 5 12 15 -1.0</_>
          <_>6 10 12 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 3 20 -1.0</_>
          <_>27 5 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 0 8 6 -1.0</_>
          <_>16 0 4 3 2.0</_>
          <_>20 3 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 3 20 -1.0</_>
          <_>1 5 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 7 17 12 -1.0</_>
          <_>8 13 17 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 13 6 2 -1.0</_>
          <_>25 13 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 16 11 4 -1.0</_>
          <_>10 18 11 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 9 3 9 -1.0</_>
          <_>5 9 1 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 8 10 -1.0</_>
          <_>4 0 4 5 2.0</_>
          <_>8 5 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 30 13 -1.0</_>
          <_>10 0 10 13 3.0</_>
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
          <_>1 6 3 14 -1.0</_>
          <_>1 13 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 2 20 -1.0</_>
          <_>26 10 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 28 8 -1.0</_>
          <_>8 9 14 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 30 3 -1.0</_>
          <_>10 17 10 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 27 3 -1.0</_>
          <_>10 0 9 3 3.0</_>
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
          <_>2 14 6 2 -1.0</_>
          <_>5 14 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 3 12 11 -1.0</_>
          <_>5 3 6 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 10 4 4 -1.0</_>
          <_>4 10 2 4 2.0</_>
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
          <_>21 13 8 4 -1.0</_>
          <_>25 13 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 20 -1.0</_>
          <_>0 10 5 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 18 4 -1.0</_>
          <_>9 0 6 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 4 15 16 -1.0</_>
          <_>9 8 15 8 2.0</_>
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
          <_>26 1 3 16 -1.0</_>
          <_>26 9 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 0 8 9 -1.0</_>
          <_>23 0 4 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 2 4 6 -1.0</_>
          <_>5 2 2 3 2.0</_>
          <_>7 5 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 6 -1.0</_>
          <_>0 3 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 12 3 -1.0</_>
          <_>6 17 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 27 1 -1.0</_>
          <_>10 1 9 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 7 18 12 -1.0</_>
          <_>5 13 18 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 20 4 -1.0</_>
          <_>5 18 20 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 8 21 12 -1.0</_>
          <_>9 12 7 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 12 12 8 -1.0</_>
          <_>24 12 6 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 3 8 6 -1.0</_>
          <_>9 5 8 2 3.0</_>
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
          <_>0 0 4 8 -1.0</_>
          <_>0 2 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 5 12 15 -1.0</_>
          <_>5 10 4 5 9.0</_>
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
          <_>11 0 17 18 -1.0</_>
          <_>11 9 17 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 19 12 -1.0</_>
          <_>6 11 19 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 14 4 -1.0</_>
          <_>9 2 14 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 5 15 -1.0</_>
          <_>0 6 5 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 4 5 -1.0</_>
          <_>5 7 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 12 2 6 -1.0</_>
          <_>4 12 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 3 16 -1.0</_>
          <_>26 4 3 8 2.0</_>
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
          <_>1 0 16 2 -1.0</_>
          <_>9 0 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 7 2 -1.0</_>
          <_>4 19 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 8 20 12 -1.0</_>
          <_>4 14 20 6 2.0</_>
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
          <_>0 5 6 15 -1.0</_>
          <_>2 10 2 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 10 8 8 -1.0</_>
          <_>26 10 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 20 5 -1.0</_>
          <_>19 0 10 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 6 7 -1.0</_>
          <_>5 8 2 7 3.0</_>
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
          <_>7 12 17 8 -1.0</_>
          <_>7 16 17 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 3 20 -1.0</_>
          <_>27 10 3 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 8 3 12 -1.0</_>
          <_>27 14 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 17 -1.0</_>
          <_>2 0 1 17 2.0</_>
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
          <_>4 15 1 2 -1.0</_>
          <_>3 16 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 6 6 -1.0</_>
          <_>3 11 6 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 7 3 10 -1.0</_>
          <_>1 12 3 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 5 6 9 -1.0</_>
          <_>6 8 6 3 3.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>8 0 10 6 -1.0</_>
          <_>8 2 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 10 4 -1.0</_>
          <_>9 2 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 3 8 5 -1.0</_>
          <_>22 3 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 1 3 2 -1.0</_>
          <_>26 2 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 5 15 4 -1.0</_>
          <_>5 7 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 16 21 4 -1.0</_>
          <_>4 18 21 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 17 1 2 -1.0</_>
          <_>7 18 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 8 11 12 -1.0</_>
          <_>10 14 11 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 1 6 9 -1.0</_>
          <_>12 4 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 24 7 -1.0</_>
          <_>10 0 8 7 3.0</_>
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
          <_>4 0 22 18 -1.0</_>
          <_>4 9 22 9 2.0</_>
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
          <_>10 11 20 6 -1.0</_>
          <_>15 11 10 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 3 4 5 -1.0</_>
          <_>5 3 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 7 15 12 -1.0</_>
          <_>10 13 15 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 4 7 8 -1.0</_>
          <_>9 6 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 11 4 -1.0</_>
          <_>8 2 11 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 10 15 -1.0</_>
          <_>5 0 5 15 2.0</_>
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
          <_>1 0 4 20 -1.0</_>
          <_>1 10 4 10 2.0</_>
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
          <_>10 16 8 4 -1.0</_>
          <_>10 18 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 6 13 8 -1.0</_>
          <_>16 10 13 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 15 5 -1.0</_>
          <_>8 0 5 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 9 28 8 -1.0</_>
          <_>9 9 14 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 2 10 1 -1.0</_>
          <_>21 2 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 4 4 4 -1.0</_>
          <_>5 4 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 16 2 4 -1.0</_>
          <_>28 17 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 24 6 -1.0</_>
          <_>8 16 8 2 9.0</_>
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
          <_>27 16 3 4 -1.0</_>
          <_>27 17 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 8 13 12 -1.0</_>
          <_>7 12 13 4 3.0</_>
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
          <_>0 17 16 3 -1.0</_>
          <_>8 17 8 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 18 3 -1.0</_>
          <_>9 0 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 7 20 -1.0</_>
          <_>0 10 7 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 18 9 2 -1.0</_>
          <_>13 19 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 4 18 16 -1.0</_>
          <_>7 8 18 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 14 2 2 -1.0</_>
          <_>5 14 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 6 4 -1.0</_>
          <_>5 5 2 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 6 10 4 -1.0</_>
          <_>21 11 5 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>25 9 2 7 -1.0</_>
          <_>26 9 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 3 10 -1.0</_>
          <_>6 5 3 5 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>14 0 10 6 -1.0</_>
          <_>14 0 5 3 2.0</_>
          <_>19 3 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 16 15 4 -1.0</_>
          <_>9 17 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 16 18 2 -1.0</_>
          <_>9 17 18 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 15 30 3 -1.0</_>
          <_>10 16 10 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 17 18 3 -1.0</_>
          <_>11 17 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 4 3 -1.0</_>
          <_>0 15 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 6 8 8 -1.0</_>
          <_>25 6 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 2 12 -1.0</_>
          <_>1 1 1 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 8 8 12 -1.0</_>
          <_>15 8 4 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 11 6 -1.0</_>
          <_>6 3 11 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 7 8 -1.0</_>
          <_>9 2 7 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 11 9 9 -1.0</_>
          <_>16 11 3 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 3 2 16 -1.0</_>
          <_>4 3 1 16 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 4 6 12 -1.0</_>
          <_>4 4 3 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 2 1 16 -1.0</_>
          <_>27 10 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 30 9 -1.0</_>
          <_>10 13 10 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 5 16 -1.0</_>
          <_>0 5 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 9 1 10 -1.0</_>
          <_>2 14 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 18 5 -1.0</_>
          <_>13 0 6 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 14 3 6 -1.0</_>
          <_>1 17 3 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 2 1 -1.0</_>
          <_>5 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 2 7 -1.0</_>
          <_>12 0 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 6 16 4 -1.0</_>
          <_>5 7 16 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 1 6 9 -1.0</_>
          <_>23 4 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 9 1 -1.0</_>
          <_>7 18 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 9 19 10 -1.0</_>
          <_>6 14 19 5 2.0</_>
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
          <_>6 0 9 3 -1.0</_>
          <_>9 0 3 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 4 8 -1.0</_>
          <_>15 4 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 19 12 -1.0</_>
          <_>6 14 19 6 2.0</_>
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
          <_>0 8 30 12 -1.0</_>
          <_>10 12 10 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 5 4 3 -1.0</_>
          <_>23 5 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 18 1 2 -1.0</_>
          <_>20 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 4 6 -1.0</_>
          <_>0 16 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 19 4 -1.0</_>
          <_>5 18 19 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 17 15 3 -1.0</_>
          <_>13 17 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 16 11 4 -1.0</_>
          <_>7 17 11 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 27 3 -1.0</_>
          <_>9 2 9 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 2 1 18 -1.0</_>
          <_>28 11 1 9 2.0</_>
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
          <_>3 6 4 5 -1.0</_>
          <_>4 6 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 9 2 7 -1.0</_>
          <_>4 9 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 13 14 6 -1.0</_>
          <_>9 16 14 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 1 14 -1.0</_>
          <_>0 7 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 2 18 -1.0</_>
          <_>14 2 1 18 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 3 3 16 -1.0</_>
          <_>26 7 3 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 3 3 -1.0</_>
          <_>0 3 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 2 6 -1.0</_>
          <_>10 5 2 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 4 2 -1.0</_>
          <_>6 1 2 1 2.0</_>
          <_>8 2 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 17 6 -1.0</_>
          <_>6 8 17 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 8 4 10 -1.0</_>
          <_>21 13 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 5 5 15 -1.0</_>
          <_>19 10 5 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 28 7 -1.0</_>
          <_>8 9 14 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 21 6 -1.0</_>
          <_>7 15 7 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 4 3 -1.0</_>
          <_>5 7 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 17 2 2 -1.0</_>
          <_>26 17 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 12 4 6 -1.0</_>
          <_>25 12 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 17 3 3 -1.0</_>
          <_>10 17 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 11 12 8 -1.0</_>
          <_>17 11 6 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 15 2 -1.0</_>
          <_>12 0 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 9 4 -1.0</_>
          <_>7 1 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 18 7 -1.0</_>
          <_>12 8 6 7 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 18 2 -1.0</_>
          <_>9 1 9 1 2.0</_>
          <_>18 2 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 14 4 6 -1.0</_>
          <_>26 17 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 6 6 -1.0</_>
          <_>10 3 6 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 8 6 -1.0</_>
          <_>0 2 8 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 7 18 12 -1.0</_>
          <_>6 10 18 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 10 9 8 -1.0</_>
          <_>7 12 9 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 2 2 6 -1.0</_>
          <_>4 2 1 3 2.0</_>
          <_>5 5 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 5 6 -1.0</_>
          <_>0 16 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 18 10 2 -1.0</_>
          <_>1 19 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 8 10 12 -1.0</_>
          <_>10 14 10 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 1 2 4 -1.0</_>
          <_>7 1 1 2 2.0</_>
          <_>8 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 12 2 6 -1.0</_>
          <_>27 12 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 0 15 4 -1.0</_>
          <_>9 0 5 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 6 2 -1.0</_>
          <_>14 0 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 19 18 1 -1.0</_>
          <_>21 19 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 19 18 1 -1.0</_>
          <_>13 19 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 13 1 2 -1.0</_>
          <_>4 14 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>19 17 2 2 -1.0</_>
          <_>19 18 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 14 12 1 -1.0</_>
          <_>24 14 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 1 5 2 -1.0</_>
          <_>17 2 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 8 6 6 -1.0</_>
          <_>4 11 6 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 4 3 -1.0</_>
          <_>0 2 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 19 12 1 -1.0</_>
          <_>10 19 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 0 14 20 -1.0</_>
          <_>15 10 14 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 3 18 -1.0</_>
          <_>0 11 3 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 5 6 -1.0</_>
          <_>10 5 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 5 3 1 -1.0</_>
          <_>4 5 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 12 5 8 -1.0</_>
          <_>0 14 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 3 2 -1.0</_>
          <_>5 18 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 12 23 8 -1.0</_>
          <_>0 14 23 4 2.0</_>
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
          <_>21 5 6 2 -1.0</_>
          <_>23 5 2 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 2 4 9 -1.0</_>
          <_>4 2 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 4 10 -1.0</_>
          <_>2 4 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 8 20 10 -1.0</_>
          <_>8 13 20 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 1 16 -1.0</_>
          <_>2 9 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 7 7 6 -1.0</_>
          <_>6 9 7 2 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 10 13 -1.0</_>
          <_>5 2 5 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 13 6 3 -1.0</_>
          <_>24 13 3 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 6 12 14 -1.0</_>
          <_>18 6 6 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 14 24 1 -1.0</_>
          <_>17 14 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 13 4 5 -1.0</_>
          <_>5 13 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 18 6 -1.0</_>
          <_>6 8 18 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 19 -1.0</_>
          <_>2 0 1 19 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 8 8 6 -1.0</_>
          <_>24 8 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 11 4 2 -1.0</_>
          <_>26 11 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 9 10 4 -1.0</_>
          <_>9 10 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 0 5 20 -1.0</_>
          <_>25 10 5 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 17 1 2 -1.0</_>
          <_>8 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 9 9 2 -1.0</_>
          <_>2 10 9 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>19 3 10 2 -1.0</_>
          <_>19 4 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 3 8 -1.0</_>
          <_>12 4 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 17 12 2 -1.0</_>
          <_>15 17 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 4 3 -1.0</_>
          <_>0 6 4 1 3.0</_>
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
          <_>29 17 1 3 -1.0</_>
          <_>29 18 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 6 7 4 -1.0</_>
          <_>9 7 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 18 18 2 -1.0</_>
          <_>12 18 6 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 6 18 12 -1.0</_>
          <_>7 9 18 6 2.0</_>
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
          <_>2 0 12 2 -1.0</_>
          <_>8 0 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 7 20 4 -1.0</_>
          <_>2 8 20 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 1 4 4 -1.0</_>
          <_>18 1 2 2 2.0</_>
          <_>20 3 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 0 8 12 -1.0</_>
          <_>22 3 8 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 13 6 1 -1.0</_>
          <_>4 16 3 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 16 9 4 -1.0</_>
          <_>10 18 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 18 13 2 -1.0</_>
          <_>6 19 13 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 19 30 1 -1.0</_>
          <_>15 19 15 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 4 4 16 -1.0</_>
          <_>26 12 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 9 12 10 -1.0</_>
          <_>13 9 4 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 3 4 -1.0</_>
          <_>13 0 1 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 19 4 1 -1.0</_>
          <_>6 19 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 5 16 -1.0</_>
          <_>0 12 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 18 6 2 -1.0</_>
          <_>7 18 2 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 1 4 14 -1.0</_>
          <_>14 1 2 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 15 4 1 -1.0</_>
          <_>25 15 2 1 2.0</_>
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
          <_>3 7 2 8 -1.0</_>
          <_>4 7 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 10 4 3 -1.0</_>
          <_>4 10 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 9 2 9 -1.0</_>
          <_>10 12 2 3 3.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>0 0 27 3 -1.0</_>
          <_>9 1 9 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 14 -1.0</_>
          <_>0 7 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 8 -1.0</_>
          <_>0 4 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 8 3 -1.0</_>
          <_>8 1 8 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 7 20 7 -1.0</_>
          <_>10 7 10 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 5 4 11 -1.0</_>
          <_>25 5 2 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 17 16 1 -1.0</_>
          <_>22 17 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 2 2 17 -1.0</_>
          <_>28 2 1 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 3 5 -1.0</_>
          <_>9 1 1 5 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 28 16 -1.0</_>
          <_>9 1 14 16 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 13 2 1 -1.0</_>
          <_>25 13 1 1 2.0</_>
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
          <_>7 16 13 2 -1.0</_>
          <_>7 17 13 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 11 4 5 -1.0</_>
          <_>28 13 2 5 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>18 18 1 2 -1.0</_>
          <_>18 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 16 8 2 -1.0</_>
          <_>12 17 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 11 6 -1.0</_>
          <_>8 2 11 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 8 15 12 -1.0</_>
          <_>17 8 5 12 3.0</_>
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
          <_>28 11 2 2 -1.0</_>
          <_>27 12 2 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>27 4 3 3 -1.0</_>
          <_>27 5 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 10 4 6 -1.0</_>
          <_>26 13 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 4 5 16 -1.0</_>
          <_>1 12 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 24 6 -1.0</_>
          <_>8 15 8 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 3 10 5 -1.0</_>
          <_>22 3 5 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 18 8 -1.0</_>
          <_>10 5 18 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 8 12 12 -1.0</_>
          <_>5 12 12 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 18 4 2 -1.0</_>
          <_>1 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 15 2 1 -1.0</_>
          <_>5 15 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 6 24 11 -1.0</_>
          <_>12 6 12 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 2 6 6 -1.0</_>
          <_>9 4 6 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 9 4 4 -1.0</_>
          <_>4 9 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 4 16 12 -1.0</_>
          <_>13 10 16 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 2 2 18 -1.0</_>
          <_>22 8 2 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 3 -1.0</_>
          <_>0 1 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 17 28 3 -1.0</_>
          <_>8 17 14 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 24 13 -1.0</_>
          <_>10 0 8 13 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 12 9 -1.0</_>
          <_>9 4 12 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 18 4 2 -1.0</_>
          <_>11 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 8 10 6 -1.0</_>
          <_>17 8 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 5 10 -1.0</_>
          <_>0 9 5 5 2.0</_>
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
          <_>5 0 2 6 -1.0</_>
          <_>5 0 1 3 2.0</_>
          <_>6 3 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 15 4 -1.0</_>
          <_>6 17 15 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 19 9 1 -1.0</_>
          <_>13 19 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 19 15 1 -1.0</_>
          <_>12 19 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 14 21 6 -1.0</_>
          <_>6 17 21 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 8 4 8 -1.0</_>
          <_>19 12 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 4 6 -1.0</_>
          <_>5 1 2 3 2.0</_>
          <_>7 4 2 3 2.0</_>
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
          <_>6 8 12 12 -1.0</_>
          <_>9 8 6 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 4 6 -1.0</_>
          <_>0 17 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 10 2 4 -1.0</_>
          <_>25 10 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 0 8 12 -1.0</_>
          <_>21 0 4 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 1 16 -1.0</_>
          <_>26 8 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 12 2 -1.0</_>
          <_>9 1 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 15 9 -1.0</_>
          <_>5 5 5 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 10 2 1 -1.0</_>
          <_>4 10 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 8 9 -1.0</_>
          <_>9 3 8 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 3 18 -1.0</_>
          <_>26 6 3 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 5 12 -1.0</_>
          <_>0 5 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 14 2 -1.0</_>
          <_>13 2 7 1 2.0</_>
          <_>20 3 7 1 2.0</_>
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
          <_>5 1 2 4 -1.0</_>
          <_>5 1 1 2 2.0</_>
          <_>6 3 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 9 3 -1.0</_>
          <_>12 0 3 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 6 12 -1.0</_>
          <_>0 4 6 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 8 19 4 -1.0</_>
          <_>5 9 19 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 8 17 12 -1.0</_>
          <_>7 14 17 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 2 12 -1.0</_>
          <_>3 8 1 6 2.0</_>
          <_>4 14 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 18 15 1 -1.0</_>
          <_>16 18 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 10 6 10 -1.0</_>
          <_>23 10 3 5 2.0</_>
          <_>26 15 3 5 2.0</_>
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
          <_>22 12 2 3 -1.0</_>
          <_>23 12 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 6 8 3 -1.0</_>
          <_>23 6 4 3 2.0</_>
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
          <_>4 9 26 7 -1.0</_>
          <_>17 9 13 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 16 12 2 -1.0</_>
          <_>9 17 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 17 4 2 -1.0</_>
          <_>1 18 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 18 12 -1.0</_>
          <_>10 0 9 6 2.0</_>
          <_>19 6 9 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 15 1 2 -1.0</_>
          <_>5 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 5 3 5 -1.0</_>
          <_>5 5 1 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 4 4 -1.0</_>
          <_>4 8 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 16 1 -1.0</_>
          <_>4 0 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 18 6 2 -1.0</_>
          <_>14 18 2 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 3 4 16 -1.0</_>
          <_>0 11 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 2 21 13 -1.0</_>
          <_>16 2 7 13 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 7 10 7 -1.0</_>
          <_>25 7 5 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 7 2 11 -1.0</_>
          <_>26 7 1 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 1 16 -1.0</_>
          <_>0 12 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 2 19 -1.0</_>
          <_>1 1 1 19 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 26 8 -1.0</_>
          <_>0 14 26 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 18 6 -1.0</_>
          <_>0 0 9 3 2.0</_>
          <_>9 3 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 3 8 -1.0</_>
          <_>2 9 1 8 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 11 7 2 -1.0</_>
          <_>3 12 7 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>9 6 5 9 -1.0</_>
          <_>6 9 5 3 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 27 6 -1.0</_>
          <_>10 2 9 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 0 11 18 -1.0</_>
          <_>18 9 11 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 17 6 3 -1.0</_>
          <_>7 17 3 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 2 5 2 -1.0</_>
          <_>15 3 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 1 12 -1.0</_>
          <_>7 6 1 6 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>5 7 23 6 -1.0</_>
          <_>5 9 23 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 19 8 1 -1.0</_>
          <_>23 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 7 9 4 -1.0</_>
          <_>3 9 9 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 16 4 -1.0</_>
          <_>9 1 16 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 12 4 -1.0</_>
          <_>11 0 4 4 3.0</_>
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
          <_>0 1 4 4 -1.0</_>
          <_>0 2 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 17 9 3 -1.0</_>
          <_>8 17 3 3 3.0</_>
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
          <_>23 9 2 8 -1.0</_>
          <_>23 13 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 10 15 10 -1.0</_>
          <_>10 15 15 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 9 4 10 -1.0</_>
          <_>0 14 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 14 2 2 -1.0</_>
          <_>27 14 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 16 14 4 -1.0</_>
          <_>11 17 14 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 14 -1.0</_>
          <_>0 7 5 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 1 2 10 -1.0</_>
          <_>2 1 1 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 19 10 1 -1.0</_>
          <_>13 19 5 1 2.0</_>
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
          <_>6 3 2 4 -1.0</_>
          <_>6 3 1 2 2.0</_>
          <_>7 5 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 17 1 2 -1.0</_>
          <_>20 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 14 20 6 -1.0</_>
          <_>4 17 20 3 2.0</_>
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
          <_>11 0 4 2 -1.0</_>
          <_>12 0 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 4 20 -1.0</_>
          <_>2 0 2 10 2.0</_>
          <_>4 10 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 1 18 3 -1.0</_>
          <_>14 1 6 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 5 20 4 -1.0</_>
          <_>4 6 20 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 2 4 3 -1.0</_>
          <_>13 2 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 19 28 1 -1.0</_>
          <_>16 19 14 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 4 21 4 -1.0</_>
          <_>4 5 21 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 9 18 -1.0</_>
          <_>14 0 3 18 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 17 18 2 -1.0</_>
          <_>7 18 18 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 9 13 -1.0</_>
          <_>21 6 3 13 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 15 6 1 -1.0</_>
          <_>24 15 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 30 6 -1.0</_>
          <_>10 3 10 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 4 12 -1.0</_>
          <_>28 0 2 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 3 6 -1.0</_>
          <_>4 4 1 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 3 7 -1.0</_>
          <_>4 7 1 7 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 8 4 6 -1.0</_>
          <_>26 10 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 1 6 -1.0</_>
          <_>0 17 1 3 2.0</_>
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
          <_>7 16 4 4 -1.0</_>
          <_>9 16 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 4 6 -1.0</_>
          <_>12 3 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 7 2 4 -1.0</_>
          <_>28 9 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 2 1 -1.0</_>
          <_>6 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 1 24 18 -1.0</_>
          <_>16 1 12 18 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 24 20 -1.0</_>
          <_>12 0 12 20 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 4 4 5 -1.0</_>
          <_>23 4 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 8 3 2 -1.0</_>
          <_>2 8 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 3 18 -1.0</_>
          <_>2 10 3 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 7 14 -1.0</_>
          <_>0 8 7 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 18 7 2 -1.0</_>
          <_>15 19 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 12 10 3 -1.0</_>
          <_>4 13 10 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 15 12 -1.0</_>
          <_>8 11 5 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 1 6 16 -1.0</_>
          <_>24 9 6 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 17 24 3 -1.0</_>
          <_>10 17 8 3 3.0</_>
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
          <_>22 6 4 12 -1.0</_>
          <_>22 9 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 2 16 2 -1.0</_>
          <_>15 6 8 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 30 1 -1.0</_>
          <_>10 17 10 1 3.0</_>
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
          <_>9 4 8 16 -1.0</_>
          <_>9 4 4 8 2.0</_>
          <_>13 12 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 15 9 2 -1.0</_>
          <_>13 16 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 0 10 10 -1.0</_>
          <_>14 0 5 5 2.0</_>
          <_>19 5 5 5 2.0</_>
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
          <_>5 0 21 3 -1.0</_>
          <_>12 0 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 8 8 12 -1.0</_>
          <_>10 14 8 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 12 15 6 -1.0</_>
          <_>5 14 5 2 9.0</_>
        </rects>
        <tilted>0</tilted>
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
          <_>25 14 5 6 -1.0</_>
          <_>25 17 5 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 18 1 2 -1.0</_>
          <_>22 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 3 1 -1.0</_>
          <_>4 8 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 14 4 -1.0</_>
          <_>0 7 7 2 2.0</_>
          <_>7 9 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 19 2 1 -1.0</_>
          <_>24 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 1 6 6 -1.0</_>
          <_>15 3 6 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 1 16 -1.0</_>
          <_>0 9 1 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 12 2 6 -1.0</_>
          <_>27 13 1 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 3 3 -1.0</_>
          <_>3 5 1 3 3.0</_>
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
          <_>18 6 8 2 -1.0</_>
          <_>22 6 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 6 3 14 -1.0</_>
          <_>27 13 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 10 3 6 -1.0</_>
          <_>27 11 1 6 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 13 2 4 -1.0</_>
          <_>24 14 1 4 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>25 6 2 8 -1.0</_>
          <_>25 6 1 4 2.0</_>
          <_>26 10 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 6 6 14 -1.0</_>
          <_>24 13 6 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 27 6 -1.0</_>
          <_>0 17 27 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 5 8 14 -1.0</_>
          <_>19 5 4 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 12 2 -1.0</_>
          <_>6 0 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 3 8 -1.0</_>
          <_>1 15 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 10 4 -1.0</_>
          <_>7 1 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 17 4 2 -1.0</_>
          <_>26 18 4 1 2.0</_>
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
          <_>6 0 22 2 -1.0</_>
          <_>6 0 11 1 2.0</_>
          <_>17 1 11 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 8 2 12 -1.0</_>
          <_>22 14 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 28 8 -1.0</_>
          <_>8 11 14 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 8 10 12 -1.0</_>
          <_>9 11 10 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 19 6 1 -1.0</_>
          <_>6 19 3 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 6 8 8 -1.0</_>
          <_>4 6 4 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 9 3 10 -1.0</_>
          <_>5 9 1 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 9 6 -1.0</_>
          <_>6 14 3 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 3 4 9 -1.0</_>
          <_>8 3 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 18 1 2 -1.0</_>
          <_>5 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 17 4 2 -1.0</_>
          <_>14 18 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 12 4 8 -1.0</_>
          <_>13 12 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 6 2 2 -1.0</_>
          <_>3 6 1 1 2.0</_>
          <_>4 7 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 20 -1.0</_>
          <_>2 0 1 20 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 5 6 3 -1.0</_>
          <_>11 6 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 2 20 -1.0</_>
          <_>26 5 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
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
          <_>12 5 3 1 -1.0</_>
          <_>13 5 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 2 2 -1.0</_>
          <_>2 1 2 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 4 9 6 -1.0</_>
          <_>6 6 9 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 19 6 -1.0</_>
          <_>3 16 19 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 1 8 -1.0</_>
          <_>7 4 1 4 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>27 6 2 10 -1.0</_>
          <_>27 11 2 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 5 10 6 -1.0</_>
          <_>12 7 10 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 6 14 -1.0</_>
          <_>0 12 6 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 19 12 1 -1.0</_>
          <_>14 19 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 15 22 5 -1.0</_>
          <_>19 15 11 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 2 12 9 -1.0</_>
          <_>18 2 6 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 7 12 13 -1.0</_>
          <_>16 7 6 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 5 8 15 -1.0</_>
          <_>16 5 4 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 2 3 -1.0</_>
          <_>5 7 2 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 7 18 -1.0</_>
          <_>0 11 7 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 11 15 9 -1.0</_>
          <_>11 11 5 9 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 2 10 -1.0</_>
          <_>5 8 2 5 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>4 7 3 3 -1.0</_>
          <_>5 8 1 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 21 3 -1.0</_>
          <_>13 1 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 2 5 8 -1.0</_>
          <_>25 4 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 6 9 -1.0</_>
          <_>12 1 3 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 4 16 -1.0</_>
          <_>12 0 2 8 2.0</_>
          <_>14 8 2 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 15 4 1 -1.0</_>
          <_>4 17 2 1 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>1 6 3 14 -1.0</_>
          <_>2 6 1 14 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 27 12 -1.0</_>
          <_>9 12 9 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 10 3 1 -1.0</_>
          <_>3 11 1 1 3.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>8 18 1 2 -1.0</_>
          <_>8 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 8 5 12 -1.0</_>
          <_>11 14 5 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 5 3 1 -1.0</_>
          <_>5 5 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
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
          <_>7 1 9 2 -1.0</_>
          <_>7 2 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 19 8 1 -1.0</_>
          <_>22 19 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 14 9 6 -1.0</_>
          <_>6 17 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 17 2 1 -1.0</_>
          <_>21 18 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>26 19 2 1 -1.0</_>
          <_>27 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 15 -1.0</_>
          <_>0 5 5 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 5 4 1 -1.0</_>
          <_>6 5 2 1 2.0</_>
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
          <_>2 19 2 1 -1.0</_>
          <_>3 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 3 3 3 -1.0</_>
          <_>4 3 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 7 12 13 -1.0</_>
          <_>13 7 6 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 10 3 2 -1.0</_>
          <_>2 10 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 17 6 3 -1.0</_>
          <_>15 17 2 3 3.0</_>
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
          <_>29 18 1 2 -1.0</_>
          <_>29 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 6 4 6 -1.0</_>
          <_>13 6 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 6 7 14 -1.0</_>
          <_>18 13 7 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 9 4 10 -1.0</_>
          <_>21 14 4 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 18 19 2 -1.0</_>
          <_>3 19 19 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 4 12 3 -1.0</_>
          <_>4 5 12 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 17 1 2 -1.0</_>
          <_>5 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 4 20 -1.0</_>
          <_>0 5 4 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 8 12 12 -1.0</_>
          <_>11 8 6 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 11 5 6 -1.0</_>
          <_>25 13 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 30 3 -1.0</_>
          <_>15 0 15 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 5 5 8 -1.0</_>
          <_>0 7 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 1 9 4 -1.0</_>
          <_>8 2 9 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 1 14 3 -1.0</_>
          <_>9 1 7 3 2.0</_>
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
          <_>1 0 28 20 -1.0</_>
          <_>1 10 28 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 17 1 2 -1.0</_>
          <_>25 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 2 2 6 -1.0</_>
          <_>3 2 1 3 2.0</_>
          <_>4 5 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 8 20 12 -1.0</_>
          <_>6 11 20 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 17 27 1 -1.0</_>
          <_>9 17 9 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 10 28 9 -1.0</_>
          <_>9 10 14 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 17 16 2 -1.0</_>
          <_>15 17 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 14 2 2 -1.0</_>
          <_>25 14 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 12 3 1 -1.0</_>
          <_>27 13 1 1 3.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>22 2 8 18 -1.0</_>
          <_>22 11 8 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 7 12 13 -1.0</_>
          <_>21 7 6 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 9 6 8 -1.0</_>
          <_>23 9 2 8 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 1 2 9 -1.0</_>
          <_>15 4 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 0 6 4 -1.0</_>
          <_>17 1 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 3 3 6 -1.0</_>
          <_>4 3 1 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 5 4 -1.0</_>
          <_>0 10 5 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 3 4 11 -1.0</_>
          <_>28 3 2 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 10 6 5 -1.0</_>
          <_>25 10 2 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 15 2 1 -1.0</_>
          <_>23 15 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 10 4 2 -1.0</_>
          <_>2 10 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 0 9 2 -1.0</_>
          <_>21 1 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 17 4 2 -1.0</_>
          <_>24 17 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 6 1 2 -1.0</_>
          <_>28 7 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 21 16 -1.0</_>
          <_>16 0 7 16 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 18 1 2 -1.0</_>
          <_>16 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 5 21 6 -1.0</_>
          <_>4 7 21 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 7 16 3 -1.0</_>
          <_>11 8 16 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 1 4 1 -1.0</_>
          <_>14 1 2 1 2.0</_>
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
          <_>13 0 4 11 -1.0</_>
          <_>15 0 2 11 2.0</_>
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
          <_>8 15 11 4 -1.0</_>
          <_>8 16 11 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 17 12 2 -1.0</_>
          <_>7 18 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 1 3 12 -1.0</_>
          <_>23 5 3 4 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>7 7 18 4 -1.0</_>
          <_>7 8 18 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 5 4 3 -1.0</_>
          <_>26 6 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 1 10 -1.0</_>
          <_>7 5 1 5 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>17 4 8 14 -1.0</_>
          <_>19 4 4 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 10 3 -1.0</_>
          <_>10 6 5 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 8 6 -1.0</_>
          <_>3 9 8 3 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>4 9 6 4 -1.0</_>
          <_>2 11 6 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>21 6 8 4 -1.0</_>
          <_>25 6 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 6 8 11 -1.0</_>
          <_>26 6 4 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 13 24 1 -1.0</_>
          <_>17 13 12 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 1 3 3 -1.0</_>
          <_>23 1 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 0 6 14 -1.0</_>
          <_>11 0 3 14 2.0</_>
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
          <_>10 3 2 14 -1.0</_>
          <_>11 3 1 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 9 12 11 -1.0</_>
          <_>19 9 4 11 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 10 28 10 -1.0</_>
          <_>14 10 14 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 3 2 2 -1.0</_>
          <_>6 3 1 1 2.0</_>
          <_>7 4 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 16 2 1 -1.0</_>
          <_>26 16 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 17 12 3 -1.0</_>
          <_>9 17 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 10 16 1 -1.0</_>
          <_>9 10 8 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 17 1 2 -1.0</_>
          <_>7 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 8 6 12 -1.0</_>
          <_>19 14 6 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 5 8 -1.0</_>
          <_>13 4 5 4 2.0</_>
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
          <_>4 0 15 5 -1.0</_>
          <_>9 0 5 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 17 11 3 -1.0</_>
          <_>10 18 11 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 6 6 1 -1.0</_>
          <_>23 6 2 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 16 10 2 -1.0</_>
          <_>13 17 10 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 16 1 4 -1.0</_>
          <_>22 18 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 2 1 18 -1.0</_>
          <_>4 11 1 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 18 16 2 -1.0</_>
          <_>13 18 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 0 3 8 -1.0</_>
          <_>27 4 3 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 0 7 3 -1.0</_>
          <_>9 1 7 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 0 9 6 -1.0</_>
          <_>21 3 9 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 3 7 -1.0</_>
          <_>13 0 1 7 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 4 4 12 -1.0</_>
          <_>11 7 4 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>24 3 4 5 -1.0</_>
          <_>25 4 2 5 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 5 2 -1.0</_>
          <_>0 1 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 1 20 -1.0</_>
          <_>2 5 1 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 10 1 -1.0</_>
          <_>5 0 5 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 3 3 3 -1.0</_>
          <_>5 4 3 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 1 2 -1.0</_>
          <_>13 1 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 1 7 6 -1.0</_>
          <_>14 3 7 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 0 3 3 -1.0</_>
          <_>13 0 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 9 2 3 -1.0</_>
          <_>5 9 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 16 15 3 -1.0</_>
          <_>9 17 15 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 17 4 3 -1.0</_>
          <_>27 17 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 8 12 9 -1.0</_>
          <_>5 11 4 3 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 27 15 -1.0</_>
          <_>12 0 9 15 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 21 3 -1.0</_>
          <_>12 16 7 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 4 11 3 -1.0</_>
          <_>6 5 11 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 14 10 4 -1.0</_>
          <_>11 14 5 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 5 2 3 -1.0</_>
          <_>7 6 2 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 3 12 -1.0</_>
          <_>23 3 3 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 4 11 -1.0</_>
          <_>2 7 2 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 11 8 9 -1.0</_>
          <_>13 11 4 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 15 10 4 -1.0</_>
          <_>10 17 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 10 9 -1.0</_>
          <_>6 0 5 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 15 3 3 -1.0</_>
          <_>26 15 1 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 18 5 2 -1.0</_>
          <_>23 19 5 1 2.0</_>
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
          <_>27 0 2 20 -1.0</_>
          <_>27 5 2 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 19 14 1 -1.0</_>
          <_>17 19 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 6 6 -1.0</_>
          <_>5 14 2 6 3.0</_>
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
          <_>1 8 4 2 -1.0</_>
          <_>1 8 2 1 2.0</_>
          <_>3 9 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 6 8 14 -1.0</_>
          <_>17 6 4 14 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 2 2 -1.0</_>
          <_>7 0 1 1 2.0</_>
          <_>8 1 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 0 24 9 -1.0</_>
          <_>8 0 12 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 10 2 4 -1.0</_>
          <_>25 10 1 2 2.0</_>
          <_>26 12 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 7 4 12 -1.0</_>
          <_>24 7 2 6 2.0</_>
          <_>26 13 2 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 14 2 1 -1.0</_>
          <_>22 14 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 10 3 6 -1.0</_>
          <_>2 10 1 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 7 6 6 -1.0</_>
          <_>0 10 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 5 2 7 -1.0</_>
          <_>13 5 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 8 3 12 -1.0</_>
          <_>3 12 1 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>15 1 3 8 -1.0</_>
          <_>16 2 1 8 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>22 12 6 1 -1.0</_>
          <_>24 12 2 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 9 9 11 -1.0</_>
          <_>24 9 3 11 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 15 4 2 -1.0</_>
          <_>26 16 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 5 12 3 -1.0</_>
          <_>5 6 12 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 8 9 2 -1.0</_>
          <_>12 8 3 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 7 1 3 -1.0</_>
          <_>13 8 1 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>1 11 5 4 -1.0</_>
          <_>1 13 5 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 3 6 12 -1.0</_>
          <_>13 3 3 6 2.0</_>
          <_>16 9 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 17 6 3 -1.0</_>
          <_>13 18 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 19 12 1 -1.0</_>
          <_>11 19 4 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 0 2 6 -1.0</_>
          <_>22 0 1 3 2.0</_>
          <_>23 3 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 10 1 10 -1.0</_>
          <_>28 15 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 0 14 2 -1.0</_>
          <_>11 0 7 1 2.0</_>
          <_>18 1 7 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 3 3 1 -1.0</_>
          <_>5 3 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 16 1 2 -1.0</_>
          <_>24 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 8 12 -1.0</_>
          <_>9 1 4 6 2.0</_>
          <_>13 7 4 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 12 2 6 -1.0</_>
          <_>28 13 1 6 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 14 27 6 -1.0</_>
          <_>11 16 9 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 3 9 14 -1.0</_>
          <_>0 10 9 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 15 22 4 -1.0</_>
          <_>5 16 22 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 12 4 8 -1.0</_>
          <_>24 16 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 9 6 5 -1.0</_>
          <_>24 12 3 5 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>3 6 15 3 -1.0</_>
          <_>3 7 15 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 6 18 3 -1.0</_>
          <_>6 7 18 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 15 2 2 -1.0</_>
          <_>24 15 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 7 3 2 -1.0</_>
          <_>2 7 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 15 1 -1.0</_>
          <_>10 0 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 3 4 2 -1.0</_>
          <_>21 3 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 6 2 14 -1.0</_>
          <_>28 13 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 3 9 16 -1.0</_>
          <_>19 3 3 16 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 2 4 -1.0</_>
          <_>5 2 2 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 5 8 8 -1.0</_>
          <_>10 5 4 4 2.0</_>
          <_>14 9 4 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 3 12 -1.0</_>
          <_>26 3 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 13 12 6 -1.0</_>
          <_>6 15 4 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 8 22 12 -1.0</_>
          <_>16 8 11 12 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 14 18 3 -1.0</_>
          <_>3 15 18 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 6 6 -1.0</_>
          <_>11 3 2 6 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 1 2 10 -1.0</_>
          <_>23 1 1 5 2.0</_>
          <_>24 6 1 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 28 20 -1.0</_>
          <_>14 0 14 20 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 15 8 4 -1.0</_>
          <_>0 17 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 12 9 3 -1.0</_>
          <_>21 13 3 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 10 3 1 -1.0</_>
          <_>4 10 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 3 6 7 -1.0</_>
          <_>13 3 3 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 3 4 13 -1.0</_>
          <_>25 3 2 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 18 12 2 -1.0</_>
          <_>10 18 6 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 7 4 2 -1.0</_>
          <_>13 8 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 12 3 -1.0</_>
          <_>9 0 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 16 6 2 -1.0</_>
          <_>6 16 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 0 1 20 -1.0</_>
          <_>26 10 1 10 2.0</_>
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
          <_>5 19 15 1 -1.0</_>
          <_>10 19 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 2 2 18 -1.0</_>
          <_>26 11 2 9 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 14 1 6 -1.0</_>
          <_>18 16 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 7 2 8 -1.0</_>
          <_>25 7 1 4 2.0</_>
          <_>26 11 1 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 17 -1.0</_>
          <_>1 0 1 17 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 0 6 1 -1.0</_>
          <_>26 3 3 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>10 15 13 3 -1.0</_>
          <_>10 16 13 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 1 4 3 -1.0</_>
          <_>12 1 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 0 3 6 -1.0</_>
          <_>16 3 3 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 2 2 15 -1.0</_>
          <_>22 7 2 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>21 18 1 2 -1.0</_>
          <_>21 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 7 17 4 -1.0</_>
          <_>9 8 17 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 17 14 3 -1.0</_>
          <_>9 18 14 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 4 2 2 -1.0</_>
          <_>5 4 1 1 2.0</_>
          <_>6 5 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 12 20 -1.0</_>
          <_>1 10 12 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 10 5 10 -1.0</_>
          <_>9 15 5 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 7 5 9 -1.0</_>
          <_>20 10 5 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 16 8 4 -1.0</_>
          <_>16 18 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 14 27 6 -1.0</_>
          <_>9 16 9 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 6 2 -1.0</_>
          <_>12 0 2 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 1 18 3 -1.0</_>
          <_>14 2 6 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 1 4 2 -1.0</_>
          <_>16 2 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 12 6 2 -1.0</_>
          <_>3 13 6 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>3 11 2 7 -1.0</_>
          <_>4 11 1 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 15 2 2 -1.0</_>
          <_>26 15 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 4 4 4 -1.0</_>
          <_>6 5 4 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 4 6 -1.0</_>
          <_>0 6 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 1 4 4 -1.0</_>
          <_>0 3 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 17 4 2 -1.0</_>
          <_>12 17 2 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 8 6 12 -1.0</_>
          <_>2 12 2 4 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 9 9 3 -1.0</_>
          <_>5 9 3 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 18 2 -1.0</_>
          <_>12 16 6 2 3.0</_>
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
          <_>7 2 3 3 -1.0</_>
          <_>6 3 3 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 3 7 -1.0</_>
          <_>3 5 1 7 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 12 6 8 -1.0</_>
          <_>24 16 6 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 1 20 4 -1.0</_>
          <_>9 1 10 2 2.0</_>
          <_>19 3 10 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 0 12 2 -1.0</_>
          <_>9 0 4 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 11 3 5 -1.0</_>
          <_>27 12 1 5 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>9 17 1 2 -1.0</_>
          <_>9 18 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 14 19 3 -1.0</_>
          <_>2 15 19 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 19 15 1 -1.0</_>
          <_>8 19 5 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 24 3 -1.0</_>
          <_>6 17 24 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 19 12 1 -1.0</_>
          <_>14 19 6 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 16 2 2 -1.0</_>
          <_>6 17 1 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>24 15 6 1 -1.0</_>
          <_>26 15 2 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 7 4 13 -1.0</_>
          <_>20 7 2 13 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 2 19 -1.0</_>
          <_>1 0 1 19 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 18 1 2 -1.0</_>
          <_>4 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 9 7 4 -1.0</_>
          <_>2 11 7 2 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>9 3 4 14 -1.0</_>
          <_>9 3 2 7 2.0</_>
          <_>11 10 2 7 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 5 3 11 -1.0</_>
          <_>3 5 1 11 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>16 12 1 2 -1.0</_>
          <_>15 13 1 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>21 3 1 12 -1.0</_>
          <_>21 9 1 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 2 24 2 -1.0</_>
          <_>10 2 8 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 9 3 1 -1.0</_>
          <_>23 9 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>10 0 8 6 -1.0</_>
          <_>10 2 8 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 2 24 15 -1.0</_>
          <_>12 2 12 15 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 16 10 -1.0</_>
          <_>17 2 8 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>27 2 3 12 -1.0</_>
          <_>27 8 3 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 5 9 3 -1.0</_>
          <_>22 5 3 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 0 2 2 -1.0</_>
          <_>14 0 1 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>9 5 7 4 -1.0</_>
          <_>9 6 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 3 3 10 -1.0</_>
          <_>2 8 3 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 4 9 3 -1.0</_>
          <_>8 5 9 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 4 3 2 -1.0</_>
          <_>4 4 1 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 13 4 4 -1.0</_>
          <_>0 15 4 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 0 12 3 -1.0</_>
          <_>10 0 6 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>8 18 9 2 -1.0</_>
          <_>11 18 3 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 3 9 12 -1.0</_>
          <_>20 3 3 12 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 14 8 2 -1.0</_>
          <_>17 14 4 1 2.0</_>
          <_>21 15 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 13 12 -1.0</_>
          <_>0 8 13 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 2 12 11 -1.0</_>
          <_>16 2 6 11 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>26 14 3 3 -1.0</_>
          <_>27 15 1 3 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>11 1 8 8 -1.0</_>
          <_>13 3 4 8 2.0</_>
        </rects>
        <tilted>1</tilted>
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
          <_>20 0 9 8 -1.0</_>
          <_>20 4 9 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 18 1 2 -1.0</_>
          <_>23 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 17 20 3 -1.0</_>
          <_>6 18 20 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 2 4 4 -1.0</_>
          <_>2 2 2 4 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 4 2 -1.0</_>
          <_>1 9 2 1 2.0</_>
          <_>3 10 2 1 2.0</_>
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
          <_>0 19 9 1 -1.0</_>
          <_>3 19 3 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 5 3 12 -1.0</_>
          <_>22 9 3 4 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 0 8 4 -1.0</_>
          <_>22 2 8 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 2 15 1 -1.0</_>
          <_>11 2 5 1 3.0</_>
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
          <_>15 18 1 2 -1.0</_>
          <_>15 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 0 8 2 -1.0</_>
          <_>14 0 4 1 2.0</_>
          <_>18 1 4 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 8 10 12 -1.0</_>
          <_>7 11 10 6 2.0</_>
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
          <_>0 11 24 6 -1.0</_>
          <_>8 13 8 2 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 6 4 1 -1.0</_>
          <_>6 6 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>29 4 1 2 -1.0</_>
          <_>29 5 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 1 14 4 -1.0</_>
          <_>5 2 14 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 0 2 3 -1.0</_>
          <_>1 1 2 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 7 10 2 -1.0</_>
          <_>3 8 10 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>3 7 3 3 -1.0</_>
          <_>4 8 1 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>17 17 8 3 -1.0</_>
          <_>19 17 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 6 3 10 -1.0</_>
          <_>2 6 1 10 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>28 17 2 1 -1.0</_>
          <_>29 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 12 3 2 -1.0</_>
          <_>1 13 3 1 2.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>7 15 19 2 -1.0</_>
          <_>7 16 19 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 0 18 1 -1.0</_>
          <_>9 0 9 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 5 9 15 -1.0</_>
          <_>21 10 3 5 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 14 20 6 -1.0</_>
          <_>11 14 10 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>19 3 7 4 -1.0</_>
          <_>19 5 7 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>2 14 28 5 -1.0</_>
          <_>9 14 14 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>14 2 9 2 -1.0</_>
          <_>17 2 3 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 18 6 2 -1.0</_>
          <_>3 18 3 2 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 6 3 -1.0</_>
          <_>0 3 6 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 12 1 3 -1.0</_>
          <_>6 13 1 1 3.0</_>
        </rects>
        <tilted>1</tilted>
      </_>
      <_>
        <rects>
          <_>23 6 3 1 -1.0</_>
          <_>24 6 1 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 16 1 2 -1.0</_>
          <_>6 17 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>24 19 2 1 -1.0</_>
          <_>25 19 1 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>6 1 4 3 -1.0</_>
          <_>7 1 2 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 5 6 10 -1.0</_>
          <_>13 5 3 5 2.0</_>
          <_>16 10 3 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>25 13 5 6 -1.0</_>
          <_>25 15 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>18 3 9 17 -1.0</_>
          <_>21 3 3 17 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 3 2 2 -1.0</_>
          <_>7 4 2 1 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 2 17 6 -1.0</_>
          <_>3 4 17 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>22 1 3 6 -1.0</_>
          <_>23 1 1 6 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>23 14 1 6 -1.0</_>
          <_>23 17 1 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 2 27 14 -1.0</_>
          <_>10 2 9 14 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>20 4 8 3 -1.0</_>
          <_>22 4 4 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 15 15 3 -1.0</_>
          <_>6 16 5 1 9.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>7 12 10 8 -1.0</_>
          <_>12 12 5 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>5 15 19 3 -1.0</_>
          <_>5 16 19 1 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>1 9 2 9 -1.0</_>
          <_>1 12 2 3 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 7 12 -1.0</_>
          <_>0 5 7 6 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 8 18 10 -1.0</_>
          <_>3 8 9 5 2.0</_>
          <_>12 13 9 5 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>13 4 5 6 -1.0</_>
          <_>13 6 5 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>3 0 21 20 -1.0</_>
          <_>3 10 21 10 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>12 5 17 15 -1.0</_>
          <_>12 10 17 5 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>11 3 18 2 -1.0</_>
          <_>17 3 6 2 3.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 2 28 18 -1.0</_>
          <_>14 2 14 18 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>0 4 16 8 -1.0</_>
          <_>8 4 8 8 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
      <_>
        <rects>
          <_>4 7 24 3 -1.0</_>
          <_>10 7 12 3 2.0</_>
        </rects>
        <tilted>0</tilted>
      </_>
    </features>
  </cascade>
</opencv_storage>
