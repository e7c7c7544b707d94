<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="hu">
  <siteinfo>
    <sitename>Wikipédia</sitename>
    <dbname>huwiki</dbname>
    <base>https://hu.wikipedia.org/wiki/Kezd%C5%91lap</base>
    <generator>wikigraph sample</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Média</namespace>
      <namespace key="-1" case="first-letter">Speciális</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Vita</namespace>
      <namespace key="2" case="first-letter">Szerkesztő</namespace>
      <namespace key="3" case="first-letter">Szerkesztővita</namespace>
      <namespace key="4" case="first-letter">Wikipédia</namespace>
      <namespace key="5" case="first-letter">Wikipédia-vita</namespace>
      <namespace key="6" case="first-letter">Fájl</namespace>
      <namespace key="7" case="first-letter">Fájlvita</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="10" case="first-letter">Sablon</namespace>
      <namespace key="12" case="first-letter">Segítség</namespace>
      <namespace key="14" case="first-letter">Kategória</namespace>
      <namespace key="15" case="first-letter">Kategóriavita</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Magyarország</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="537" sha1="bhh1lvks1rxaalj6oiqnd6ueec6p9f1" xml:space="preserve">{{Ország infobox
| név = Magyarország
| főváros = [[Budapest]]
}}
'''Magyarország''' közép-európai [[ország]] a Kárpát-medencében. Fővárosa [[Budapest]], nagy [[város]]ai [[Debrecen]], [[Szeged]] és [[Pécs]]. Fő folyói a [[Duna]] és a [[Tisza]], legnagyobb tava a [[Balaton]]. 2004 óta az [[Európai Unió]] tagja, törvényeit az [[Országgyűlés]] hozza. [[Magyarország gazdasága|Gazdasága]] a kivitelre épül, pénze a [[magyar forint|forint]].

[[Kategória:Magyarország]]
[[Kategória:Európa országai]]</text>
      <sha1>bhh1lvks1rxaalj6oiqnd6ueec6p9f1</sha1>
    </revision>
  </page>
  <page>
    <title>Budapest</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="452" sha1="dy345xnbmova12aagk914fjn43a1zcu" xml:space="preserve">{{Magyar település infobox
| név = Budapest
}}
'''Budapest''' [[Magyarország]] fővárosa és legnépesebb [[város]]a. 1873-ban jött létre Pest, Buda és Óbuda egyesítésével a [[Duna]] két partján. Itt működik az [[Országgyűlés]], a [[Magyar Nemzeti Bank]] és a [[Budapesti Értéktőzsde]].

== Városrészek ==
A dombos Budát a [[Széchenyi lánchíd|Lánchíd]] köti össze a sík Pesttel.

[[Kategória:Magyarország városai]]</text>
      <sha1>dy345xnbmova12aagk914fjn43a1zcu</sha1>
    </revision>
  </page>
  <page>
    <title>Debrecen</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="188" sha1="de0o9bnabuquujwszpf63qnd819iew8" xml:space="preserve">'''Debrecen''' [[város]] [[Magyarország]] keleti részén, a [[Tisza|Tiszától]] keletre. [[Budapest]] után az ország legnépesebb települése.

[[Kategória:Magyarország városai]]</text>
      <sha1>de0o9bnabuquujwszpf63qnd819iew8</sha1>
    </revision>
  </page>
  <page>
    <title>Szeged</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="188" sha1="1q9wydu5x7mc3gyv7mlek56a2ey6mp9" xml:space="preserve">'''Szeged''' [[város]] [[Magyarország]] déli részén, a [[Tisza]] és a Maros találkozásánál. Egyetemén dolgozott [[Szent-Györgyi Albert]].

[[Kategória:Magyarország városai]]</text>
      <sha1>1q9wydu5x7mc3gyv7mlek56a2ey6mp9</sha1>
    </revision>
  </page>
  <page>
    <title>Pécs</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="178" sha1="th0at4mi98o0m8nbiutspzvs3vfzzjr" xml:space="preserve">'''Pécs''' [[város]] [[Magyarország]] délnyugati részén, a Mecsek lábánál. 2010-ben [[Európa]] egyik kulturális fővárosa volt.

[[Kategória:Magyarország városai]]</text>
      <sha1>th0at4mi98o0m8nbiutspzvs3vfzzjr</sha1>
    </revision>
  </page>
  <page>
    <title>Város</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="145" sha1="c5b0jx0h5c170qyyy8fp2u6gzw4wt5l" xml:space="preserve">A '''város''' nagy, sűrűn lakott település. Ilyen [[Budapest]], [[Debrecen]], [[Szeged]], [[Pécs]] és [[Bécs]].

[[Kategória:Földrajz]]</text>
      <sha1>c5b0jx0h5c170qyyy8fp2u6gzw4wt5l</sha1>
    </revision>
  </page>
  <page>
    <title>Ország</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="149" sha1="i240m8ym415eyyv0ut9yo8ktrgvnjq0" xml:space="preserve">Az '''ország''' saját kormánnyal rendelkező terület, például [[Magyarország]], [[Ausztria]] vagy [[Németország]].

[[Kategória:Földrajz]]</text>
      <sha1>i240m8ym415eyyv0ut9yo8ktrgvnjq0</sha1>
    </revision>
  </page>
  <page>
    <title>Duna</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="337" sha1="s0ipwcs7fxme3ke1m201kly4bjcnu25" xml:space="preserve">{{Folyó infobox
| név = Duna
| hossz = 2850 km
}}
A '''Duna''' [[Európa]] második leghosszabb [[folyó]]ja. [[Németország]]ban ered, átszeli [[Ausztria|Ausztriát]] és [[Magyarország]]ot, majd a Fekete-tengerbe ömlik. Partján fekszik [[Bécs]] és [[Budapest]]. Leghosszabb mellékfolyója a [[Tisza]].

[[Kategória:Folyók]]</text>
      <sha1>s0ipwcs7fxme3ke1m201kly4bjcnu25</sha1>
    </revision>
  </page>
  <page>
    <title>Tisza</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="194" sha1="gwyd2ubdfkoi28tikt2h0c4215i388f" xml:space="preserve">A '''Tisza''' közép-európai [[folyó]], a [[Duna]] leghosszabb mellékfolyója. [[Magyarország]] keleti felén halad át, és [[Szeged]] alatt hagyja el az országot.

[[Kategória:Folyók]]</text>
      <sha1>gwyd2ubdfkoi28tikt2h0c4215i388f</sha1>
    </revision>
  </page>
  <page>
    <title>Folyó</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="143" sha1="qhg0birwdqossm6iffpdp59l0go5ug5" xml:space="preserve">A '''folyó''' nagyobb természetes vízfolyás. [[Magyarország]] két legnagyobb folyója a [[Duna]] és a [[Tisza]].

[[Kategória:Folyók]]</text>
      <sha1>qhg0birwdqossm6iffpdp59l0go5ug5</sha1>
    </revision>
  </page>
  <page>
    <title>Balaton</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="190" sha1="gf4uen5qqmhg3r86buxte9ejja539wx" xml:space="preserve">A '''Balaton''' sekély tó [[Magyarország]] nyugati részén, [[Budapest]]től délnyugatra. Vizét a Sió vezeti a [[Duna|Dunába]].

[[Kategória:Magyarország]]
[[Kategória:Földrajz]]</text>
      <sha1>gf4uen5qqmhg3r86buxte9ejja539wx</sha1>
    </revision>
  </page>
  <page>
    <title>Széchenyi lánchíd</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="206" sha1="gabnw4x73745s99bw2g8ijklgi131py" xml:space="preserve">A '''Széchenyi lánchíd''' a [[Duna]] első állandó hídja [[Budapest]]en. [[Széchenyi István]] kezdeményezte, és 1849-ben adták át. [[Magyarország]] egyik jelképe.

[[Kategória:Magyarország]]</text>
      <sha1>gabnw4x73745s99bw2g8ijklgi131py</sha1>
    </revision>
  </page>
  <page>
    <title>Európa</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="190" sha1="my88ehtt8a9tvfkyqcgjonghulnrqum" xml:space="preserve">'''Európa''' Ázsiától nyugatra fekvő földrész. Sok [[ország]]a, köztük [[Magyarország]], [[Ausztria]] és [[Németország]], az [[Európai Unió]] tagja.

[[Kategória:Földrajz]]</text>
      <sha1>my88ehtt8a9tvfkyqcgjonghulnrqum</sha1>
    </revision>
  </page>
  <page>
    <title>Európai Unió</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="259" sha1="m8krk8v9z7pvvjsyckrg8myoxlcifci" xml:space="preserve">Az '''Európai Unió''' ('''EU''') [[Európa]] 27 országát összefogó nemzetközi szervezet. [[Németország]] alapító tagja, [[Ausztria]] 1995-ben, [[Magyarország]] 2004-ben lépett be. A legtöbb tagállam pénze az [[euró]].

[[Kategória:Politika]]</text>
      <sha1>m8krk8v9z7pvvjsyckrg8myoxlcifci</sha1>
    </revision>
  </page>
  <page>
    <title>Ausztria</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="176" sha1="916wy7el1j8f2qhokwdxx0mghbmkm0g" xml:space="preserve">'''Ausztria''' közép-európai [[ország]], [[Magyarország]] nyugati szomszédja és az [[EU]] tagja. Fővárosa a [[Duna]] menti [[Bécs]].

[[Kategória:Európa országai]]</text>
      <sha1>916wy7el1j8f2qhokwdxx0mghbmkm0g</sha1>
    </revision>
  </page>
  <page>
    <title>Bécs</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="142" sha1="a2cfy0psh3aqaf3928252uji6atrxkc" xml:space="preserve">'''Bécs''' [[Ausztria]] fővárosa és legnagyobb [[város]]a. A [[Duna]] partján fekszik, akárcsak [[Budapest]].

[[Kategória:Földrajz]]</text>
      <sha1>a2cfy0psh3aqaf3928252uji6atrxkc</sha1>
    </revision>
  </page>
  <page>
    <title>Németország</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="198" sha1="5qezenv6h8n9buhuoazmfyaeqrjsy07" xml:space="preserve">'''Németország''' közép-európai [[ország]], az [[Európai Unió]] legnépesebb tagja. [[Magyarország]] legnagyobb kereskedelmi partnere. Pénze az [[euró]].

[[Kategória:Európa országai]]</text>
      <sha1>5qezenv6h8n9buhuoazmfyaeqrjsy07</sha1>
    </revision>
  </page>
  <page>
    <title>Amerikai Egyesült Államok</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="233" sha1="3meamdwef55lh0zm74pnlf9k0rn4v27" xml:space="preserve">Az '''Amerikai Egyesült Államok''' ('''USA''') ötven tagállamból álló [[ország]] Észak-Amerikában. A világ legnagyobb [[kőolaj]]-termelője. Itt halt meg [[Bartók Béla]] és [[Neumann János]].

[[Kategória:Földrajz]]</text>
      <sha1>3meamdwef55lh0zm74pnlf9k0rn4v27</sha1>
    </revision>
  </page>
  <page>
    <title>Országgyűlés</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="215" sha1="abbqfwm34ztu2gib2ldoeqsmaurxkrt" xml:space="preserve">Az '''Országgyűlés''' [[Magyarország]] törvényhozó testülete. Képviselőit négy évre választják, és [[Budapest]]en, a [[Duna]] partján ülésezik.

[[Kategória:Politika]]
[[Kategória:Magyarország]]</text>
      <sha1>abbqfwm34ztu2gib2ldoeqsmaurxkrt</sha1>
    </revision>
  </page>
  <page>
    <title>Magyarország gazdasága</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="477" sha1="grj4rw6jqxorspdvz20uki8agvzuxwu" xml:space="preserve">'''Magyarország gazdasága''' kivitelre épülő piacgazdaság. [[Magyarország]] fő piaca [[Németország]] és az [[Európai Unió]] többi tagja. A [[magyar forint|forintot]] a [[Magyar Nemzeti Bank]] bocsátja ki. Nagy [[vállalat]]ainak, így az [[OTP Bank]]nak, a [[Mol]]nak és a [[Richter Gedeon Nyrt.|Richternek]] a részvényeivel a [[Budapesti Értéktőzsde]] kereskedik [[Budapest]]en, áruk mozgását a [[BUX]] mutatja.

[[Kategória:Magyarország gazdasága]]</text>
      <sha1>grj4rw6jqxorspdvz20uki8agvzuxwu</sha1>
    </revision>
  </page>
  <page>
    <title>BUX</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="403" sha1="ahm5g04hycuxx69e7zoeah6kietujy3" xml:space="preserve">A '''BUX''' a [[Budapesti Értéktőzsde]] vezető [[tőzsdeindex]]e. [[Magyarország]] legforgalmasabb [[részvény]]eit követi, köztük az [[OTP Bank]], a [[Mol]], a [[Richter Gedeon Nyrt.|Richter]] és a [[Magyar Telekom]] papírjait. 1991-ben 1000 pontról indult, és [[Magyarország gazdasága|a magyar gazdaság]] egyik mutatója.

[[Kategória:Tőzsde]]
[[Kategória:Magyarország gazdasága]]</text>
      <sha1>ahm5g04hycuxx69e7zoeah6kietujy3</sha1>
    </revision>
  </page>
  <page>
    <title>Budapesti Értéktőzsde</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="428" sha1="ewityne3p1gkhmlaqghzsty42qylf4q" xml:space="preserve">A '''Budapesti Értéktőzsde''' ('''BÉT''') [[Magyarország]] [[tőzsde|tőzsdéje]], székhelye [[Budapest]]. Elődje 1864-ben nyílt meg; 1990-ben indult újra, amikor [[Magyarország gazdasága]] visszatért a piachoz. Vezető [[tőzsdeindex|indexe]] a [[BUX]]. [[Részvény]]ekkel és [[kötvény]]ekkel kereskedik, fő tulajdonosa a [[Magyar Nemzeti Bank]].

[[Kategória:Tőzsde]]
[[Kategória:Magyarország gazdasága]]</text>
      <sha1>ewityne3p1gkhmlaqghzsty42qylf4q</sha1>
    </revision>
  </page>
  <page>
    <title>Tőzsde</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="224" sha1="nega34v0184oerw9b9grjyxrhx4ic8o" xml:space="preserve">A '''tőzsde''' szervezett piac, ahol [[részvény]]ekkel, [[kötvény]]ekkel vagy árukkal kereskednek. [[Magyarország]]on ilyen a [[Budapesti Értéktőzsde]], amelynek [[tőzsdeindex]]e a [[BUX]].

[[Kategória:Tőzsde]]</text>
      <sha1>nega34v0184oerw9b9grjyxrhx4ic8o</sha1>
    </revision>
  </page>
  <page>
    <title>Tőzsdeindex</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="192" sha1="qmkaq9s5euccmuwd0oso6xqrvz6cl82" xml:space="preserve">A '''tőzsdeindex''' mutatószám, amely egy [[tőzsde]] kiválasztott [[részvény]]einek árát követi. A [[Budapesti Értéktőzsde]] legismertebb indexe a [[BUX]].

[[Kategória:Tőzsde]]</text>
      <sha1>qmkaq9s5euccmuwd0oso6xqrvz6cl82</sha1>
    </revision>
  </page>
  <page>
    <title>Részvény</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="273" sha1="med6fri963xshw4wxjofylm658i18h6" xml:space="preserve">A '''részvény''' [[értékpapír]], amely tulajdonrészt ad egy [[vállalat]]ban. [[Tőzsde|Tőzsdén]] adják és veszik, [[Magyarország]]on a [[Budapesti Értéktőzsde|Budapesti Értéktőzsdén]], ahol a legforgalmasabbakat a [[BUX]] követi.

[[Kategória:Tőzsde]]</text>
      <sha1>med6fri963xshw4wxjofylm658i18h6</sha1>
    </revision>
  </page>
  <page>
    <title>Kötvény</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="221" sha1="l5r5052kgio2rww5842ujtunvvabgv7" xml:space="preserve">A '''kötvény''' hitelviszonyt megtestesítő [[értékpapír]], amely rendszerint [[kamat]]ot fizet. Állam vagy [[vállalat]] bocsátja ki, és a [[Budapesti Értéktőzsde]] is kereskedik vele.

[[Kategória:Tőzsde]]</text>
      <sha1>l5r5052kgio2rww5842ujtunvvabgv7</sha1>
    </revision>
  </page>
  <page>
    <title>Értékpapír</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="176" sha1="gcwtgx1imb8a5b3qc1i449qrqt9l4uy" xml:space="preserve">Az '''értékpapír''' vagyoni jogot megtestesítő, átruházható okirat. A [[részvény]] és a [[kötvény]] a [[tőzsde]] két fő értékpapírja.

[[Kategória:Tőzsde]]</text>
      <sha1>gcwtgx1imb8a5b3qc1i449qrqt9l4uy</sha1>
    </revision>
  </page>
  <page>
    <title>Vállalat</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="153" sha1="4t5jy1cvrmprvqi0ue7y96ebed9mt8v" xml:space="preserve">A '''vállalat''' üzleti tevékenységre alapított szervezet. A nagyobbak [[részvény]]eivel gyakran [[tőzsde]] kereskedik.

[[Kategória:Gazdaság]]</text>
      <sha1>4t5jy1cvrmprvqi0ue7y96ebed9mt8v</sha1>
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="176" sha1="c901b2npqylw5g5gw7ot50ges8mc9yq" xml:space="preserve">A '''bank''' [[vállalat]], amely betétet gyűjt, és [[kamat]]ra hitelt nyújt. [[Magyarország]]on a bankokat a [[Magyar Nemzeti Bank]] felügyeli.

[[Kategória:Gazdaság]]</text>
      <sha1>c901b2npqylw5g5gw7ot50ges8mc9yq</sha1>
    </revision>
  </page>
  <page>
    <title>Kamat</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="137" sha1="a0gq6l913rltll7kfhu3anw2g06tzxy" xml:space="preserve">A '''kamat''' a kölcsönvett pénz ára. A [[Magyar Nemzeti Bank]] az alapkamattal fékezi az [[infláció]]t.

[[Kategória:Gazdaság]]</text>
      <sha1>a0gq6l913rltll7kfhu3anw2g06tzxy</sha1>
    </revision>
  </page>
  <page>
    <title>Infláció</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="87rtlqe8d3kgbu77b08iipagdfman2i" xml:space="preserve">Az '''infláció''' az árak általános emelkedése, amellyel a [[pénznem]] veszít az értékéből. A leggyorsabbat [[Magyarország]] élte át 1946-ban; ennek a [[magyar forint|forint]] bevezetése vetett véget.

[[Kategória:Gazdaság]]</text>
      <sha1>87rtlqe8d3kgbu77b08iipagdfman2i</sha1>
    </revision>
  </page>
  <page>
    <title>Pénznem</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="144" sha1="l3q6kw5f6exkz1coc8s7sv3wkmveqjs" xml:space="preserve">A '''pénznem''' egy ország vagy térség hivatalos fizetőeszköze, például a [[magyar forint]] vagy az [[euró]].

[[Kategória:Gazdaság]]</text>
      <sha1>l3q6kw5f6exkz1coc8s7sv3wkmveqjs</sha1>
    </revision>
  </page>
  <page>
    <title>Magyar forint</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="201" sha1="gjljympjufspnh60iorq99i5kwqikc5" xml:space="preserve">A '''forint''' [[Magyarország]] [[pénznem]]e 1946 óta. A [[Magyar Nemzeti Bank]] bocsátja ki [[Budapest]]en. Árfolyamát leginkább az [[euró]]hoz mérik.

[[Kategória:Magyarország gazdasága]]</text>
      <sha1>gjljympjufspnh60iorq99i5kwqikc5</sha1>
    </revision>
  </page>
  <page>
    <title>Euró</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="177" sha1="gtjiuix1mdjvu2mx5y4h6c58d1owilq" xml:space="preserve">Az '''euró''' az [[Európai Unió]] legtöbb tagjának közös [[pénznem]]e. [[Németország]] és [[Ausztria]] 2002 óta használja készpénzként.

[[Kategória:Gazdaság]]</text>
      <sha1>gtjiuix1mdjvu2mx5y4h6c58d1owilq</sha1>
    </revision>
  </page>
  <page>
    <title>Magyar Nemzeti Bank</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="316" sha1="7pf4nadtfbbgek1vi88suhl1lp391wg" xml:space="preserve">A '''Magyar Nemzeti Bank''' ('''MNB''') [[Magyarország]] központi [[bank]]ja, 1924-ben alapították [[Budapest]]en. Kibocsátja a [[magyar forint|forintot]], és a [[kamat]] révén őrködik az [[infláció]] felett. A [[Budapesti Értéktőzsde]] többségi tulajdonosa.

[[Kategória:Magyarország gazdasága]]</text>
      <sha1>7pf4nadtfbbgek1vi88suhl1lp391wg</sha1>
    </revision>
  </page>
  <page>
    <title>OTP Bank</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="273" sha1="5smjxu9jl8yti3e9fu8wdvhuhvt48yf" xml:space="preserve">{{Cég infobox
| név = OTP Bank
| székhely = [[Budapest]]
}}
Az '''OTP Bank''' [[Magyarország]] legnagyobb kereskedelmi [[bank]]ja. [[Részvény]]eivel a [[Budapesti Értéktőzsde]] kereskedik, és a [[BUX]] kosarában is szerepelnek.

[[Kategória:Magyar vállalatok]]</text>
      <sha1>5smjxu9jl8yti3e9fu8wdvhuhvt48yf</sha1>
    </revision>
  </page>
  <page>
    <title>Mol</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="288" sha1="7m5b9nx0hrkapzvlticyd9z0wqeicff" xml:space="preserve">{{Cég infobox
| név = Mol
| alapítva = 1991
}}
A '''Mol''' [[kőolaj]]jal és [[földgáz]]zal foglalkozó [[Magyarország|magyar]] [[vállalat]], székhelye [[Budapest]]. [[Részvény]]ét a [[Budapesti Értéktőzsde]] jegyzi, és a [[BUX]] része.

[[Kategória:Magyar vállalatok]]</text>
      <sha1>7m5b9nx0hrkapzvlticyd9z0wqeicff</sha1>
    </revision>
  </page>
  <page>
    <title>Richter Gedeon Nyrt.</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="2intr78jyi81e154rsbe8zmlumfvmbc" xml:space="preserve">A '''Richter Gedeon Nyrt.''' [[Magyarország|magyar]] gyógyszergyártó [[vállalat]], amelyet 1901-ben alapítottak [[Budapest]]en. [[Részvény]]ét a [[BÉT]] jegyzi, és a [[BUX]] része.

[[Kategória:Magyar vállalatok]]</text>
      <sha1>2intr78jyi81e154rsbe8zmlumfvmbc</sha1>
    </revision>
  </page>
  <page>
    <title>Magyar Telekom</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="237" sha1="kvovr0ng1pv6cs6bm8xfdtm22keht1s" xml:space="preserve">A '''Magyar Telekom''' [[Magyarország|magyar]] távközlési [[vállalat]], székhelye [[Budapest]]. Korábbi neve Matáv. [[Részvény]]ét a [[Budapesti Értéktőzsde]] jegyzi, és a [[BUX]] része.

[[Kategória:Magyar vállalatok]]</text>
      <sha1>kvovr0ng1pv6cs6bm8xfdtm22keht1s</sha1>
    </revision>
  </page>
  <page>
    <title>Kőolaj</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="201" sha1="ntodqy6l03vy96104vcrbooqjzlcrww" xml:space="preserve">A '''kőolaj''' folyékony [[energiahordozó]], amelyből benzin és gázolaj készül. Gyakran [[földgáz]]zal együtt fordul elő. [[Magyarország]]on a [[Mol]] finomítja.

[[Kategória:Gazdaság]]</text>
      <sha1>ntodqy6l03vy96104vcrbooqjzlcrww</sha1>
    </revision>
  </page>
  <page>
    <title>Földgáz</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="173" sha1="22cu33mwn42gpppzn1yxcuqj4pbrrsm" xml:space="preserve">A '''földgáz''' főként metánból álló [[energiahordozó]]. A [[kőolaj]]hoz hasonlóan [[Magyarország]] nagyrészt külföldről szerzi be.

[[Kategória:Gazdaság]]</text>
      <sha1>22cu33mwn42gpppzn1yxcuqj4pbrrsm</sha1>
    </revision>
  </page>
  <page>
    <title>Energiahordozó</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="146" sha1="aj178n0gh48z9xzyj6n6l7perli9v5f" xml:space="preserve">Az '''energiahordozó''' olyan anyag, amelyből energia nyerhető, például a szén, a [[kőolaj]] és a [[földgáz]].

[[Kategória:Gazdaság]]</text>
      <sha1>aj178n0gh48z9xzyj6n6l7perli9v5f</sha1>
    </revision>
  </page>
  <page>
    <title>Széchenyi István</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="322" sha1="sfoyjr875b26y9pl8xoxvj0rcw1nd08" xml:space="preserve">Gróf '''Széchenyi István''' (1791–1860) [[Magyarország|magyar]] politikus és író. [[Bécs]]ben született. Nevéhez fűződik a [[Magyar Tudományos Akadémia]] alapítása, a [[Széchenyi lánchíd|Lánchíd]] és a [[Tisza]] szabályozása.

[[Kategória:Magyarok]]
[[Kategória:1791-ben született személyek]]</text>
      <sha1>sfoyjr875b26y9pl8xoxvj0rcw1nd08</sha1>
    </revision>
  </page>
  <page>
    <title>Magyar Tudományos Akadémia</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="249" sha1="1voq1jkub2xvnviopsqhvcxofp328ut" xml:space="preserve">A '''Magyar Tudományos Akadémia''' ('''MTA''') [[Magyarország]] tudományos köztestülete, székhelye [[Budapest]]. Alapítását [[Széchenyi István]] felajánlása indította el 1825-ben.

[[Kategória:Tudomány]]
[[Kategória:Magyarország]]</text>
      <sha1>1voq1jkub2xvnviopsqhvcxofp328ut</sha1>
    </revision>
  </page>
  <page>
    <title>Szent-Györgyi Albert</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="281" sha1="4kgyb9r5uao357f3derkj0mkmcxtinx" xml:space="preserve">'''Szent-Györgyi Albert''' (1893–1986) [[Magyarország|magyar]] orvos és biokémikus. [[Budapest]]en született, [[Szeged]]en kutatta a C-vitamint, és 1937-ben Nobel-díjat kapott.

[[Kategória:Magyarok]]
[[Kategória:Tudomány]]
[[Kategória:1893-ban született személyek]]</text>
      <sha1>4kgyb9r5uao357f3derkj0mkmcxtinx</sha1>
    </revision>
  </page>
  <page>
    <title>Neumann János</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="m88wtwoakwcw34rr765qgxwmt6rncqj" xml:space="preserve">'''Neumann János''' (1903–1957) [[Magyarország|magyar]] származású matematikus, a számítógép egyik úttörője. [[Budapest]]en született, és az [[USA|Egyesült Államokban]] dolgozott.

[[Kategória:Magyarok]]
[[Kategória:Tudomány]]
[[Kategória:1903-ban született személyek]]</text>
      <sha1>m88wtwoakwcw34rr765qgxwmt6rncqj</sha1>
    </revision>
  </page>
  <page>
    <title>Bartók Béla</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="373" sha1="29kwh8ti1kvuky43u13rqyzgh06h8g7" xml:space="preserve">{{Zenész infobox
| név = Bartók Béla
| született = 1881. március 25.
}}
'''Bartók Béla''' (1881. március 25. – 1945. szeptember 26.) [[Magyarország|magyar]] [[zeneszerző]] és zongoraművész. [[Kodály Zoltán]]nal népdalokat gyűjtött, és [[Budapest]]en tanított.

[[Kategória:Magyarok]]
[[Kategória:Zene]]
[[Kategória:1881-ben született személyek]]</text>
      <sha1>29kwh8ti1kvuky43u13rqyzgh06h8g7</sha1>
    </revision>
  </page>
  <page>
    <title>Kodály Zoltán</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="297" sha1="fogaaerkcmdwjh7eks7vgk2up974ewi" xml:space="preserve">'''Kodály Zoltán''' (1882–1967) [[Magyarország|magyar]] [[zeneszerző]] és zenepedagógus, [[Bartók Béla]] barátja. [[Budapest]]en tanított, és a [[Magyar Tudományos Akadémia]] elnöke is volt.

[[Kategória:Magyarok]]
[[Kategória:Zene]]
[[Kategória:1882-ben született személyek]]</text>
      <sha1>fogaaerkcmdwjh7eks7vgk2up974ewi</sha1>
    </revision>
  </page>
  <page>
    <title>Liszt Ferenc</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="263" sha1="azczxqf2bvvp8vrols3xh6wwqnti96t" xml:space="preserve">'''Liszt Ferenc''' (1811–1886) [[Magyarország|magyar]] [[zeneszerző]] és zongoraművész. [[Bécs]]ben tanult, és ő lett a [[budapest]]i Zeneakadémia első elnöke.

[[Kategória:Magyarok]]
[[Kategória:Zene]]
[[Kategória:1811-ben született személyek]]</text>
      <sha1>azczxqf2bvvp8vrols3xh6wwqnti96t</sha1>
    </revision>
  </page>
  <page>
    <title>Zeneszerző</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="149" sha1="8zvo06vau66h8u8369qhamde5aswbmp" xml:space="preserve">A '''zeneszerző''' zeneműveket alkotó művész. Zeneszerző volt [[Liszt Ferenc]], [[Bartók Béla]] és [[Kodály Zoltán]].

[[Kategória:Zene]]</text>
      <sha1>8zvo06vau66h8u8369qhamde5aswbmp</sha1>
    </revision>
  </page>
  <page>
    <title>Labdarúgás</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="178" sha1="4ogo3zdb4t469fjnyhu0dj4r1xg0x92" xml:space="preserve">A '''labdarúgás''' csapatsport, amelyben két tizenegy fős csapat igyekszik gólt szerezni. [[Magyarország]] leghíresebb játékosa [[Puskás Ferenc]].

[[Kategória:Sport]]</text>
      <sha1>4ogo3zdb4t469fjnyhu0dj4r1xg0x92</sha1>
    </revision>
  </page>
  <page>
    <title>Puskás Ferenc</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="265" sha1="3mv0z3jgdu7uem2dbcmk5l4r27u37mg" xml:space="preserve">'''Puskás Ferenc''' (1927–2006) [[Magyarország|magyar]] [[labdarúgás|labdarúgó]], az Aranycsapat kapitánya. [[Budapest]]en született, és 1952-ben olimpiát nyert.

[[Kategória:Magyarok]]
[[Kategória:Sport]]
[[Kategória:1927-ben született személyek]]</text>
      <sha1>3mv0z3jgdu7uem2dbcmk5l4r27u37mg</sha1>
    </revision>
  </page>
  <page>
    <title>Merkúr (bolygó)</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="118" sha1="2tzikki8zfem8y7ra2zqcrkflp53wx8" xml:space="preserve">A '''Merkúr''' a Naphoz legközelebbi bolygó. Nevét [[Mercurius]] római istenről kapta.

[[Kategória:Tudomány]]</text>
      <sha1>2tzikki8zfem8y7ra2zqcrkflp53wx8</sha1>
    </revision>
  </page>
  <page>
    <title>Mercurius</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="150" sha1="m6pl7as9amcjah8n7sek9qoxzolfi54" xml:space="preserve">'''Mercurius''' a kereskedők és az utazók istene a római vallásban. Róla nevezték el a [[Merkúr (bolygó)|Merkúrt]].

[[Kategória:Kultúra]]</text>
      <sha1>m6pl7as9amcjah8n7sek9qoxzolfi54</sha1>
    </revision>
  </page>
  <page>
    <title>Merkúr</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="127" sha1="1gt5xpldjw8ddrplnsvt9xp6hu7r77z" xml:space="preserve">A '''Merkúr''' jelentései:
* [[Merkúr (bolygó)]], a Naphoz legközelebbi bolygó
* [[Mercurius]], római isten

{{egyért}}</text>
      <sha1>1gt5xpldjw8ddrplnsvt9xp6hu7r77z</sha1>
    </revision>
  </page>
  <page>
    <title>BÉT</title>
    <ns>0</ns>
    <id>56</id>
    <redirect title="Budapesti Értéktőzsde" />
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="45" sha1="bw9ezzgvjcstw88e0l5o0dgmrlpd3hn" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Budapesti Értéktőzsde]]</text>
      <sha1>bw9ezzgvjcstw88e0l5o0dgmrlpd3hn</sha1>
    </revision>
  </page>
  <page>
    <title>Budapesti tőzsde</title>
    <ns>0</ns>
    <id>57</id>
    <redirect title="BÉT" />
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="42xb0pfvdzhvfm7w1wqztdh9ginzivd" xml:space="preserve">#ÁTIRÁNYÍTÁS [[BÉT]]</text>
      <sha1>42xb0pfvdzhvfm7w1wqztdh9ginzivd</sha1>
    </revision>
  </page>
  <page>
    <title>BUX-index</title>
    <ns>0</ns>
    <id>58</id>
    <redirect title="BUX" />
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="shec7cxy587qptrrlqywu4h5swxi30p" xml:space="preserve">#ÁTIRÁNYÍTÁS [[BUX]]</text>
      <sha1>shec7cxy587qptrrlqywu4h5swxi30p</sha1>
    </revision>
  </page>
  <page>
    <title>Magyar gazdaság</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="Magyarország gazdasága" />
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="45" sha1="ct4sts1qth8odzrusd9awd56kxijly1" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Magyarország gazdasága]]</text>
      <sha1>ct4sts1qth8odzrusd9awd56kxijly1</sha1>
    </revision>
  </page>
  <page>
    <title>Forint</title>
    <ns>0</ns>
    <id>60</id>
    <redirect title="Magyar forint" />
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="34" sha1="799yrednbjmevqdeu9xs6sxses6g47r" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Magyar forint]]</text>
      <sha1>799yrednbjmevqdeu9xs6sxses6g47r</sha1>
    </revision>
  </page>
  <page>
    <title>MNB</title>
    <ns>0</ns>
    <id>61</id>
    <redirect title="Magyar Nemzeti Bank" />
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="40" sha1="ddi6vierdn5chsylkf6usrn6z19s4gl" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Magyar Nemzeti Bank]]</text>
      <sha1>ddi6vierdn5chsylkf6usrn6z19s4gl</sha1>
    </revision>
  </page>
  <page>
    <title>MTA</title>
    <ns>0</ns>
    <id>62</id>
    <redirect title="Magyar Tudományos Akadémia" />
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="49" sha1="7wny9pi9j01s45xf2jzizgntbju37ho" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Magyar Tudományos Akadémia]]</text>
      <sha1>7wny9pi9j01s45xf2jzizgntbju37ho</sha1>
    </revision>
  </page>
  <page>
    <title>OTP</title>
    <ns>0</ns>
    <id>63</id>
    <redirect title="OTP Bank" />
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="ls7utu95bbrcav783dhvz5p5n0ckwrn" xml:space="preserve">#ÁTIRÁNYÍTÁS [[OTP Bank]]</text>
      <sha1>ls7utu95bbrcav783dhvz5p5n0ckwrn</sha1>
    </revision>
  </page>
  <page>
    <title>Matáv</title>
    <ns>0</ns>
    <id>64</id>
    <redirect title="Magyar Telekom" />
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="l1w94pjo5h9a3c5h6o5dy7yf6chlm3k" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Magyar Telekom]]</text>
      <sha1>l1w94pjo5h9a3c5h6o5dy7yf6chlm3k</sha1>
    </revision>
  </page>
  <page>
    <title>EU</title>
    <ns>0</ns>
    <id>65</id>
    <redirect title="Európai Unió" />
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="48124ysp6gdngysnuacnhihxxytcibh" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Európai Unió]]</text>
      <sha1>48124ysp6gdngysnuacnhihxxytcibh</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>66</id>
    <redirect title="Amerikai Egyesült Államok" />
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="48" sha1="qjeo5ozkz9ljddrwr9d1e1hlwyul1cr" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Amerikai Egyesült Államok]]</text>
      <sha1>qjeo5ozkz9ljddrwr9d1e1hlwyul1cr</sha1>
    </revision>
  </page>
  <page>
    <title>Egyesült Államok</title>
    <ns>0</ns>
    <id>67</id>
    <redirect title="Amerikai Egyesült Államok" />
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="48" sha1="qjeo5ozkz9ljddrwr9d1e1hlwyul1cr" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Amerikai Egyesült Államok]]</text>
      <sha1>qjeo5ozkz9ljddrwr9d1e1hlwyul1cr</sha1>
    </revision>
  </page>
  <page>
    <title>Lánchíd</title>
    <ns>0</ns>
    <id>68</id>
    <redirect title="Széchenyi lánchíd" />
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="pntffgot37i5kdt83eu4t96umwu8sa3" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Széchenyi lánchíd]]</text>
      <sha1>pntffgot37i5kdt83eu4t96umwu8sa3</sha1>
    </revision>
  </page>
  <page>
    <title>Futball</title>
    <ns>0</ns>
    <id>69</id>
    <redirect title="Labdarúgás" />
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="qo5rwb6x16810skgu5vnu45bkm3wvi1" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Labdarúgás]]</text>
      <sha1>qo5rwb6x16810skgu5vnu45bkm3wvi1</sha1>
    </revision>
  </page>
  <page>
    <title>Nyersolaj</title>
    <ns>0</ns>
    <id>70</id>
    <redirect title="Kőolaj" />
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="rtxrcumizm4a01873uxlq7in2qfarux" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Kőolaj]]</text>
      <sha1>rtxrcumizm4a01873uxlq7in2qfarux</sha1>
    </revision>
  </page>
  <page>
    <title>Budapest városrészei</title>
    <ns>0</ns>
    <id>71</id>
    <redirect title="Budapest" />
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="43" sha1="8texmx44r4oh73yqzul5hdgzlbl25ak" xml:space="preserve">#ÁTIRÁNYÍTÁS [[Budapest#Városrészek]]</text>
      <sha1>8texmx44r4oh73yqzul5hdgzlbl25ak</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Földrajz</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="14" sha1="bp2wyr9a0yfjxn0bs00ls56hjbube16" xml:space="preserve">Főkategória.</text>
      <sha1>bp2wyr9a0yfjxn0bs00ls56hjbube16</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Európa országai</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="gmcpsxd1lodarpmni6dmto2gpz6v3sc" xml:space="preserve">[[Kategória:Földrajz]]</text>
      <sha1>gmcpsxd1lodarpmni6dmto2gpz6v3sc</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Magyarország</title>
    <ns>14</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="losycep8sk27g7u47zmq783hoi7h6w3" xml:space="preserve">[[Kategória:Európa országai]]</text>
      <sha1>losycep8sk27g7u47zmq783hoi7h6w3</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Magyarország városai</title>
    <ns>14</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="s5sne05u12ot8dc8bu752z6fgfm8gse" xml:space="preserve">[[Kategória:Magyarország]]</text>
      <sha1>s5sne05u12ot8dc8bu752z6fgfm8gse</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Folyók</title>
    <ns>14</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="gmcpsxd1lodarpmni6dmto2gpz6v3sc" xml:space="preserve">[[Kategória:Földrajz]]</text>
      <sha1>gmcpsxd1lodarpmni6dmto2gpz6v3sc</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Gazdaság</title>
    <ns>14</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="14" sha1="bp2wyr9a0yfjxn0bs00ls56hjbube16" xml:space="preserve">Főkategória.</text>
      <sha1>bp2wyr9a0yfjxn0bs00ls56hjbube16</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Magyarország gazdasága</title>
    <ns>14</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="53" sha1="o4zrxddmfhexn7rlqx2hppsouvub6w7" xml:space="preserve">[[Kategória:Gazdaság]]
[[Kategória:Magyarország]]</text>
      <sha1>o4zrxddmfhexn7rlqx2hppsouvub6w7</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Magyar vállalatok</title>
    <ns>14</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="f53p1kum58d0l5uxg6y9anlwurn0x9i" xml:space="preserve">[[Kategória:Magyarország gazdasága]]</text>
      <sha1>f53p1kum58d0l5uxg6y9anlwurn0x9i</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Tőzsde</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="71g7bl50sod03nm0ou2lwisanjecih6" xml:space="preserve">[[Kategória:Gazdaság]]</text>
      <sha1>71g7bl50sod03nm0ou2lwisanjecih6</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Magyarok</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="s5sne05u12ot8dc8bu752z6fgfm8gse" xml:space="preserve">[[Kategória:Magyarország]]</text>
      <sha1>s5sne05u12ot8dc8bu752z6fgfm8gse</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Kultúra</title>
    <ns>14</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="14" sha1="bp2wyr9a0yfjxn0bs00ls56hjbube16" xml:space="preserve">Főkategória.</text>
      <sha1>bp2wyr9a0yfjxn0bs00ls56hjbube16</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Zene</title>
    <ns>14</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="0ld22kec3rehabb0hnqmttdxxnr8i9q" xml:space="preserve">[[Kategória:Kultúra]]</text>
      <sha1>0ld22kec3rehabb0hnqmttdxxnr8i9q</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Sport</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="0ld22kec3rehabb0hnqmttdxxnr8i9q" xml:space="preserve">[[Kategória:Kultúra]]</text>
      <sha1>0ld22kec3rehabb0hnqmttdxxnr8i9q</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Tudomány</title>
    <ns>14</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="14" sha1="bp2wyr9a0yfjxn0bs00ls56hjbube16" xml:space="preserve">Főkategória.</text>
      <sha1>bp2wyr9a0yfjxn0bs00ls56hjbube16</sha1>
    </revision>
  </page>
  <page>
    <title>Kategória:Politika</title>
    <ns>14</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="14" sha1="bp2wyr9a0yfjxn0bs00ls56hjbube16" xml:space="preserve">Főkategória.</text>
      <sha1>bp2wyr9a0yfjxn0bs00ls56hjbube16</sha1>
    </revision>
  </page>
</mediawiki>
