<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
    <generator>wikigraph sample</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Special</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="2" case="first-letter">User</namespace>
      <namespace key="3" case="first-letter">User talk</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Wikipedia talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="7" case="first-letter">File talk</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="12" case="first-letter">Help</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
      <namespace key="15" case="first-letter">Category talk</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Solar System</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1001</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="459" sha1="hacjde49yqb67l3tus4ok2y542xq9g0" xml:space="preserve">The '''Solar System''' is the system of the [[Sun]] and all the bodies that [[orbit]] it. It has eight [[planet]]s: the [[terrestrial planet]]s [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]], and the giants [[Jupiter]], [[Saturn]], [[Uranus]] and [[Neptune]]. It also holds [[dwarf planet]]s such as [[Pluto]], [[asteroid]]s, [[comet]]s and hundreds of [[natural satellite|moons]]. It is a subject of [[astronomy]].

[[Category:Solar System]]</text>
      <sha1>hacjde49yqb67l3tus4ok2y542xq9g0</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1002</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="362" sha1="b2kdyzvysfnb5hkas7tnxbffz5a3mun" xml:space="preserve">{{Short description|Star at the centre of the Solar System}}
The '''Sun''' is the [[star]] at the centre of the [[Solar System]]. It consists mostly of [[hydrogen]] and [[helium]]. Every [[planet]], from [[Mercury (planet)|Mercury]] to [[Neptune]], is in [[orbit]] around it, and its light takes about eight minutes to reach [[Earth]].

[[Category:Solar System]]</text>
      <sha1>b2kdyzvysfnb5hkas7tnxbffz5a3mun</sha1>
    </revision>
  </page>
  <page>
    <title>Star</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1003</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="182" sha1="ka8gcrer5y9mu2v2nct63rma0fbcdg8" xml:space="preserve">A '''star''' is an [[astronomical object]] that shines by nuclear fusion, mostly of [[hydrogen]] into [[helium]]. The nearest one to [[Earth]] is the [[Sun]].

[[Category:Astronomy]]</text>
      <sha1>ka8gcrer5y9mu2v2nct63rma0fbcdg8</sha1>
    </revision>
  </page>
  <page>
    <title>Astronomical object</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1004</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="157" sha1="iiqrkyeqrtf25b499s70ttgnk5uuzuh" xml:space="preserve">An '''astronomical object''' is a natural body in space, such as a [[star]], a [[planet]] or a [[comet]]. [[Astronomy]] studies them.

[[Category:Astronomy]]</text>
      <sha1>iiqrkyeqrtf25b499s70ttgnk5uuzuh</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1005</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="510" sha1="ox6qxusnhpkv22ygmgma95ywlc5vko1" xml:space="preserve">{{Short description|Large round body that orbits a star}}
A '''planet''' is a large, round [[astronomical object]] that [[orbit]]s a [[star]]. The [[Solar System]] has eight, which circle the [[Sun]]: [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]], [[Mars]], [[Jupiter]], [[Saturn]], [[Uranus]] and [[Neptune]].

== Kinds ==
A [[terrestrial planet]] is rocky, while a [[gas giant]] or an [[ice giant]] has no solid surface. [[Pluto]] has been classed as a [[dwarf planet]] since 2006.

[[Category:Planets]]</text>
      <sha1>ox6qxusnhpkv22ygmgma95ywlc5vko1</sha1>
    </revision>
  </page>
  <page>
    <title>Gas giant</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1006</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="343" sha1="rjgr18q4joleog50bo9x0jsckii8uxi" xml:space="preserve">A '''gas giant''' is a large [[planet]] made mostly of [[hydrogen]] and [[helium]]. The [[Solar System]] has two, [[Jupiter]] and [[Saturn]]. [[Jupiter]] is the heavier, and [[Saturn]] the less dense. [[Uranus]] and [[Neptune]] were long counted with them, but [[Neptune]] and its neighbour are now called [[ice giant]]s.

[[Category:Planets]]</text>
      <sha1>rjgr18q4joleog50bo9x0jsckii8uxi</sha1>
    </revision>
  </page>
  <page>
    <title>Ice giant</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1007</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="299" sha1="fysy7ezkwycw6xnoitj9ivvo6x34grm" xml:space="preserve">An '''ice giant''' is a large [[planet]] made mostly of substances heavier than [[hydrogen]] and [[helium]], such as water, ammonia and methane. [[Uranus]] and [[Neptune]] are the two in the [[Solar System]]. Both are smaller than the [[gas giant]]s [[Jupiter]] and [[Saturn]].

[[Category:Planets]]</text>
      <sha1>fysy7ezkwycw6xnoitj9ivvo6x34grm</sha1>
    </revision>
  </page>
  <page>
    <title>Terrestrial planet</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1008</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="191" sha1="5iucx066es4ld6s8h5p3mr9dnpbyxov" xml:space="preserve">A '''terrestrial planet''' is a [[planet]] made mostly of rock and metal. The [[Solar System]] has four: [[Mercury (planet)|Mercury]], [[Venus]], [[Earth]] and [[Mars]].

[[Category:Planets]]</text>
      <sha1>5iucx066es4ld6s8h5p3mr9dnpbyxov</sha1>
    </revision>
  </page>
  <page>
    <title>Dwarf planet</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1009</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="232" sha1="sko683b3k21jthd6m02ej9ci1xmss8a" xml:space="preserve">A '''dwarf planet''' is a round [[astronomical object]] that orbits the [[Sun]] but, unlike a [[planet]], has not cleared its [[orbit]] of other bodies. The best known in the [[Solar System]] is [[Pluto]].

[[Category:Solar System]]</text>
      <sha1>sko683b3k21jthd6m02ej9ci1xmss8a</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1010</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="343" sha1="5vur2vve4ghvqyv6ce8a675uquge0j9" xml:space="preserve">{{Other uses|Mercury}}
'''Mercury''' is the smallest [[planet]] of the [[Solar System]] and the nearest to the [[Sun]]. This [[terrestrial planet]] completes an [[orbit]] in 88 days. Like [[Venus]], it has no [[natural satellite|moon]]. It is named after the Roman god [[Mercury (mythology)|Mercury]].

[[Category:Planets of the Solar System]]</text>
      <sha1>5vur2vve4ghvqyv6ce8a675uquge0j9</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1011</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="269" sha1="fbqgjp0ythprjztuzm2b9r0ktmcprmn" xml:space="preserve">'''Venus''' is the second [[planet]] from the [[Sun]]. It is a [[terrestrial planet]] of nearly the size of [[Earth]]. Its thick air makes it the hottest planet of the [[Solar System]], hotter than [[Mercury (planet)|Mercury]].

[[Category:Planets of the Solar System]]</text>
      <sha1>fbqgjp0ythprjztuzm2b9r0ktmcprmn</sha1>
    </revision>
  </page>
  <page>
    <title>Earth</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1012</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="286" sha1="bp2nalgvpvag3u19jmfiqt7juuxwzm9" xml:space="preserve">'''Earth''' is the third [[planet]] from the [[Sun]] and the only one known to carry life. It is the largest [[terrestrial planet]] of the [[Solar System]], and lies between [[Venus]] and [[Mars]]. Its one [[natural satellite]] is the [[Moon]].

[[Category:Planets of the Solar System]]</text>
      <sha1>bp2nalgvpvag3u19jmfiqt7juuxwzm9</sha1>
    </revision>
  </page>
  <page>
    <title>Mars</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1013</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="260" sha1="h9jc03qoiseczfd8vsyq0r230ulrgcy" xml:space="preserve">'''Mars''' is the fourth [[planet]] from the [[Sun]]. Iron oxide colours this [[terrestrial planet]] red. It lies between [[Earth]] and [[Jupiter]] in the [[Solar System]], and [[NASA]] has landed several rovers on it.

[[Category:Planets of the Solar System]]</text>
      <sha1>h9jc03qoiseczfd8vsyq0r230ulrgcy</sha1>
    </revision>
  </page>
  <page>
    <title>Jupiter</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1014</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="699" sha1="om35thar03kyqroky4fd7yw8jbit8xe" xml:space="preserve">{{Short description|Fifth planet from the Sun}}
{{Infobox planet
| name = Jupiter
| mean_radius = 69,911 km
| period = 11.86 years
}}
'''Jupiter''' is the fifth [[planet]] from the [[Sun]] and the largest in the [[Solar System]]. It is a [[gas giant]] of [[hydrogen]] and [[helium]], more than three times as heavy as [[Saturn]].

== Great Red Spot ==
The Great Red Spot is a storm wider than [[Earth]].

== Moons ==
In 1610 [[Galileo Galilei|Galileo]] found its four largest [[natural satellite|moons]], among them [[Io (moon)|Io]], [[Europa (moon)|Europa]] and [[Ganymede (moon)|Ganymede]]. [[Voyager 2]] passed the planet in 1979.

[[Category:Planets of the Solar System]]
[[Category:Gas giants]]</text>
      <sha1>om35thar03kyqroky4fd7yw8jbit8xe</sha1>
    </revision>
  </page>
  <page>
    <title>Saturn</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1015</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="536" sha1="1d9av1f0kpg8ypc5eqmlh8yw4rwuofw" xml:space="preserve">{{Short description|Sixth planet from the Sun}}
{{Infobox planet
| name = Saturn
| mean_radius = 58,232 km
}}
'''Saturn''' is the sixth [[planet]] from the [[Sun]] and, after [[Jupiter]], the largest in the [[Solar System]]. It is a [[gas giant]], mostly of [[hydrogen]], and is less dense than water.

== Rings ==
Its bright rings are mostly ice. Its largest [[natural satellite|moon]] is [[Titan (moon)|Titan]]. [[Voyager 2]] and [[Cassini–Huygens]] both studied it.

[[Category:Planets of the Solar System]]
[[Category:Gas giants]]</text>
      <sha1>1d9av1f0kpg8ypc5eqmlh8yw4rwuofw</sha1>
    </revision>
  </page>
  <page>
    <title>Uranus</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1016</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="283" sha1="p859go7ly13ut3gueswfjjo7o0ssk8m" xml:space="preserve">'''Uranus''' is the seventh [[planet]] from the [[Sun]]. This [[ice giant]] turns on its side, and lies between [[Saturn]] and [[Neptune]] in the [[Solar System]]. [[William Herschel]] found it in 1781, and only [[Voyager 2]] has visited it.

[[Category:Planets of the Solar System]]</text>
      <sha1>p859go7ly13ut3gueswfjjo7o0ssk8m</sha1>
    </revision>
  </page>
  <page>
    <title>Neptune</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1017</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="418" sha1="oonio971pd2lc60pjfo4obq4cjvog9k" xml:space="preserve">{{Infobox planet
| name = Neptune
| discovered = 23 September 1846
}}
'''Neptune''' is the eighth [[planet]] from the [[Sun]] and the outermost in the [[Solar System]]. Like [[Uranus]] it is an [[ice giant]], smaller than the [[gas giant]]s [[Jupiter]] and [[Saturn]]. Its largest [[natural satellite|moon]] is [[Triton (moon)|Triton]]. [[Voyager 2]] flew past it in [[1989]].

[[Category:Planets of the Solar System]]</text>
      <sha1>oonio971pd2lc60pjfo4obq4cjvog9k</sha1>
    </revision>
  </page>
  <page>
    <title>Pluto</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1018</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="266" sha1="dnhzat1ub21aybawh98tvq1kyia5d8n" xml:space="preserve">'''Pluto''' is a [[dwarf planet]] in the outer [[Solar System]]. For most of its [[orbit]] it is farther from the [[Sun]] than [[Neptune]]. It was found in 1930 and counted as a [[planet]] until 2006. A probe of [[NASA]] passed it in 2015.

[[Category:Solar System]]</text>
      <sha1>dnhzat1ub21aybawh98tvq1kyia5d8n</sha1>
    </revision>
  </page>
  <page>
    <title>Natural satellite</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1019</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="382" sha1="aj1mgxhva3y5lm2vuypv945oebvg9zf" xml:space="preserve">A '''natural satellite''', or moon, is an [[astronomical object]] that [[orbit]]s a [[planet]] or a smaller body. In the [[Solar System]], [[Earth]] has the [[Moon]], [[Jupiter]] has [[Io (moon)|Io]], [[Europa (moon)|Europa]] and [[Ganymede (moon)|Ganymede]], [[Saturn]] has [[Titan (moon)|Titan]] and [[Neptune]] has [[Triton (moon)|Triton]], among many others.

[[Category:Moons]]</text>
      <sha1>aj1mgxhva3y5lm2vuypv945oebvg9zf</sha1>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1020</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="205" sha1="mc359bclr24wuc4cewuf9oh21yicfdx" xml:space="preserve">The '''Moon''' is the only [[natural satellite]] of [[Earth]], and the fifth largest in the [[Solar System]]. [[Neil Armstrong]] of [[NASA]] was the first person to walk on it, in 1969.

[[Category:Moons]]</text>
      <sha1>mc359bclr24wuc4cewuf9oh21yicfdx</sha1>
    </revision>
  </page>
  <page>
    <title>Io (moon)</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1021</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="239" sha1="cg72w88czrgupfdwk21xocio8ie610k" xml:space="preserve">'''Io''' is a [[natural satellite]] of [[Jupiter]] and the most volcanic body in the [[Solar System]]. [[Galileo Galilei]] found it in 1610. The pull of the [[planet]] and of [[Europa (moon)|Europa]] heats its interior.

[[Category:Moons]]</text>
      <sha1>cg72w88czrgupfdwk21xocio8ie610k</sha1>
    </revision>
  </page>
  <page>
    <title>Europa (moon)</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1022</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="269" sha1="g7zqctc6075b2jf6h2tk2ddkirhlokf" xml:space="preserve">'''Europa''' is an icy [[natural satellite]] of the [[planet]] [[Jupiter]]. It probably hides an ocean, which makes it one of the likeliest places for life in the [[Solar System]] beyond [[Earth]]. [[Galileo Galilei]] found it with [[Io (moon)|Io]].

[[Category:Moons]]</text>
      <sha1>g7zqctc6075b2jf6h2tk2ddkirhlokf</sha1>
    </revision>
  </page>
  <page>
    <title>Ganymede (moon)</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1023</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="234" sha1="b9fbl54uwxaey5fzxzvxj596xj56idt" xml:space="preserve">'''Ganymede''' is a [[natural satellite]] of [[Jupiter]] and the largest moon in the [[Solar System]]. It is wider than the [[planet]] [[Mercury (planet)|Mercury]] and than [[Saturn]]'s moon [[Titan (moon)|Titan]].

[[Category:Moons]]</text>
      <sha1>b9fbl54uwxaey5fzxzvxj596xj56idt</sha1>
    </revision>
  </page>
  <page>
    <title>Titan (moon)</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1024</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="252" sha1="t9udv4pt0mft9xou5au95v71ae2wakz" xml:space="preserve">'''Titan''' is the largest [[natural satellite]] of the [[planet]] [[Saturn]]. It is the only moon in the [[Solar System]] with a thick atmosphere, and it has lakes of methane. The lander of [[Cassini–Huygens]] reached it in 2005.

[[Category:Moons]]</text>
      <sha1>t9udv4pt0mft9xou5au95v71ae2wakz</sha1>
    </revision>
  </page>
  <page>
    <title>Triton (moon)</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1025</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="235" sha1="ojr9u9zquszatq2t11w3qqgbopptg8k" xml:space="preserve">'''Triton''' is the largest [[natural satellite]] of [[Neptune]]. It is the only large moon in the [[Solar System]] whose [[orbit]] runs against the spin of its [[planet]]. [[Voyager 2]] photographed it in [[1989]].

[[Category:Moons]]</text>
      <sha1>ojr9u9zquszatq2t11w3qqgbopptg8k</sha1>
    </revision>
  </page>
  <page>
    <title>Asteroid</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1026</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="218" sha1="52g3sl263ixviq49yzyra3gkb9pyun1" xml:space="preserve">An '''asteroid''' is a small rocky [[astronomical object]] that orbits the [[Sun]]. Most of those in the inner [[Solar System]] lie in a belt between the [[planet]]s [[Mars]] and [[Jupiter]].

[[Category:Solar System]]</text>
      <sha1>52g3sl263ixviq49yzyra3gkb9pyun1</sha1>
    </revision>
  </page>
  <page>
    <title>Comet</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1027</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="229" sha1="5ti6ev4r6s726cqc8dmd7y8s8splmep" xml:space="preserve">A '''comet''' is a small icy [[astronomical object]] that grows a tail near the [[Sun]]. Many come from the part of the [[Solar System]] beyond [[Neptune]]. The pieces of one struck [[Jupiter]] in 1994.

[[Category:Solar System]]</text>
      <sha1>5ti6ev4r6s726cqc8dmd7y8s8splmep</sha1>
    </revision>
  </page>
  <page>
    <title>Orbit</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1028</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="170" sha1="inm83k8kzi0lnlr8asixt4gaibyvsvu" xml:space="preserve">An '''orbit''' is the curved path of one body around another, such as that of a [[planet]] around the [[Sun]] or of the [[Moon]] around [[Earth]].

[[Category:Astronomy]]</text>
      <sha1>inm83k8kzi0lnlr8asixt4gaibyvsvu</sha1>
    </revision>
  </page>
  <page>
    <title>Astronomy</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1029</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="208" sha1="e7mu77i17reaf7944l0te600csvih0u" xml:space="preserve">'''Astronomy''' is the science of [[star]]s, [[planet]]s and the other [[astronomical object]]s. [[Galileo Galilei]] was among the first to study the [[Solar System]] with a telescope.

[[Category:Astronomy]]</text>
      <sha1>e7mu77i17reaf7944l0te600csvih0u</sha1>
    </revision>
  </page>
  <page>
    <title>Hydrogen</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1030</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="159" sha1="fw78etk7d0vwgrijks2uaw7z30bn952" xml:space="preserve">'''Hydrogen''' is the lightest [[chemical element]]. With [[helium]] it makes up most of the [[Sun]] and of each [[gas giant]].

[[Category:Chemical elements]]</text>
      <sha1>fw78etk7d0vwgrijks2uaw7z30bn952</sha1>
    </revision>
  </page>
  <page>
    <title>Helium</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1031</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="199" sha1="dfijr8yyxypcnkxeetsd8n30psxv9cv" xml:space="preserve">'''Helium''' is a [[chemical element]] and, after [[hydrogen]], the lightest gas. It was first seen in the light of the [[Sun]], and is extracted from [[natural gas]].

[[Category:Chemical elements]]</text>
      <sha1>dfijr8yyxypcnkxeetsd8n30psxv9cv</sha1>
    </revision>
  </page>
  <page>
    <title>Chemical element</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1032</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="193" sha1="5rfpq5czvrng97ta2ogvj3zlb1kfmc5" xml:space="preserve">A '''chemical element''' is a substance whose atoms all have the same number of protons. [[Hydrogen]], [[helium]] and [[Mercury (element)|mercury]] are examples.

[[Category:Chemical elements]]</text>
      <sha1>5rfpq5czvrng97ta2ogvj3zlb1kfmc5</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1033</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="231" sha1="s5e0q4ohpcic72as3pb9bl59fbi0o7q" xml:space="preserve">'''Mercury''', or quicksilver, is a [[chemical element]] with the symbol Hg. This metal is liquid at room temperature, and the [[WHO]] counts it among the chemicals most harmful to [[public health]].

[[Category:Chemical elements]]</text>
      <sha1>s5e0q4ohpcic72as3pb9bl59fbi0o7q</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (mythology)</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1034</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="163" sha1="pz3y53haah6xs5gfv3loy3hegk879zx" xml:space="preserve">'''Mercury''' is the god of trade and travellers in the religion of ancient [[Rome]]. The planet [[Mercury (planet)|Mercury]] bears his name.

[[Category:Culture]]</text>
      <sha1>pz3y53haah6xs5gfv3loy3hegk879zx</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1035</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="180" sha1="tt3w08rqgub3sv1tt81enrkrfk9xi5i" xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet nearest to the Sun
* [[Mercury (element)]], a liquid metal
* [[Mercury (mythology)]], a Roman god

{{Disambiguation}}</text>
      <sha1>tt3w08rqgub3sv1tt81enrkrfk9xi5i</sha1>
    </revision>
  </page>
  <page>
    <title>Voyager 2</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1036</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="351" sha1="a4io4nfkjff15mvn58bv1ruzwll0e0f" xml:space="preserve">'''''Voyager 2''''' is a [[space probe]] that [[NASA]] launched in 1977 to study the outer [[Solar System]]. It alone has visited all four giant [[planet]]s: [[Jupiter]], [[Saturn]], [[Uranus]] and, in [[1989]], [[Neptune]].

It photographed the moons of [[Jupiter]], the rings of [[Saturn]] and a dark storm on [[Neptune]].

[[Category:Space probes]]</text>
      <sha1>a4io4nfkjff15mvn58bv1ruzwll0e0f</sha1>
    </revision>
  </page>
  <page>
    <title>Cassini–Huygens</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1037</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="351" sha1="7q5rsgqz3k2uco8ncvuhci24hkjyq07" xml:space="preserve">'''''Cassini–Huygens''''' was a [[space probe]] of [[NASA]] and the space agencies of [[Europe]] and [[Italy]]. It passed [[Jupiter]] and orbited [[Saturn]] from 2004 to 2017. It studied the rings of [[Saturn]] and set a lander on [[Titan (moon)|Titan]], the largest moon of [[Saturn]]. It ended by diving into [[Saturn]].

[[Category:Space probes]]</text>
      <sha1>7q5rsgqz3k2uco8ncvuhci24hkjyq07</sha1>
    </revision>
  </page>
  <page>
    <title>Space probe</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1038</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="193" sha1="s31lk2gd5k3jqvbnv7zayg8gbqadk03" xml:space="preserve">A '''space probe''' is a spacecraft without a crew that explores the [[Solar System]]. [[Voyager 2]] and [[Cassini–Huygens]] both reached the [[planet]] [[Saturn]].

[[Category:Space probes]]</text>
      <sha1>s31lk2gd5k3jqvbnv7zayg8gbqadk03</sha1>
    </revision>
  </page>
  <page>
    <title>NASA</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1039</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="411" sha1="10ttozdzp264fmynujoloi9m0izbx9k" xml:space="preserve">{{Infobox government agency
| name = NASA
| formed = 1958
| headquarters = [[Washington, D.C.]]
}}
The '''National Aeronautics and Space Administration''' ('''NASA''') is the space agency of the [[United States]]. It landed [[Neil Armstrong]] on the [[Moon]], and has sent [[space probe]]s such as [[Voyager 2]] to every [[planet]] of the [[Solar System]].

[[Category:Organizations]]
[[Category:United States]]</text>
      <sha1>10ttozdzp264fmynujoloi9m0izbx9k</sha1>
    </revision>
  </page>
  <page>
    <title>Galileo Galilei</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1040</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="472" sha1="byeotb54he8k42eqixrysyce11cngs6" xml:space="preserve">{{Short description|Italian astronomer (1564–1642)}}
{{Infobox scientist
| name = Galileo Galilei
| birth_date = 15 February 1564
| birth_place = Pisa
}}
'''Galileo Galilei''' (15 February 1564 – 8 January 1642) was an [[Italy|Italian]] [[astronomer]] and physicist. He found four moons of [[Jupiter]], saw the phases of [[Venus]] and the rings of [[Saturn]], and argued that [[Earth]] is a [[planet]] of the [[Sun]].

[[Category:Astronomers]]
[[Category:1564 births]]</text>
      <sha1>byeotb54he8k42eqixrysyce11cngs6</sha1>
    </revision>
  </page>
  <page>
    <title>William Herschel</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>1041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1041</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="234" sha1="avzll6g1y714o55zc3739iy9pr2gtwh" xml:space="preserve">'''William Herschel''' (1738–1822) was a British [[astronomer]] and [[composer]], born in [[Germany]]. He found the [[planet]] [[Uranus]] in 1781, and later two moons of [[Saturn]].

[[Category:Astronomers]]
[[Category:1738 births]]</text>
      <sha1>avzll6g1y714o55zc3739iy9pr2gtwh</sha1>
    </revision>
  </page>
  <page>
    <title>Astronomer</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>1042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1042</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="141" sha1="5zh9n8k38tvcy1pjp9j8n7h6im5auh2" xml:space="preserve">An '''astronomer''' is a scientist who works in [[astronomy]], as [[Galileo Galilei]] and [[William Herschel]] did.

[[Category:Astronomers]]</text>
      <sha1>5zh9n8k38tvcy1pjp9j8n7h6im5auh2</sha1>
    </revision>
  </page>
  <page>
    <title>Neil Armstrong</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>1043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1043</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="309" sha1="pueeeaiftwd80bqvo2x47ppk60sufor" xml:space="preserve">{{Infobox astronaut
| name = Neil Armstrong
| birth_date = 5 August 1930
}}
'''Neil Alden Armstrong''' (5 August 1930 – 25 August 2012) was an [[United States|American]] astronaut. In 1969 he led the mission of [[NASA]] that first landed people on the [[Moon]].

[[Category:People]]
[[Category:1930 births]]</text>
      <sha1>pueeeaiftwd80bqvo2x47ppk60sufor</sha1>
    </revision>
  </page>
  <page>
    <title>List of planets</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1044</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="229" sha1="7fcxrkof3wnjgzy32o3kq348kt0t75v" xml:space="preserve">This is a '''list of the planets''' of the [[Solar System]], in order from the [[Sun]].
# [[Mercury (planet)|Mercury]]
# [[Venus]]
# [[Earth]]
# [[Mars]]
# [[Jupiter]]
# [[Saturn]]
# [[Uranus]]
# [[Neptune]]

[[Category:Planets]]</text>
      <sha1>7fcxrkof3wnjgzy32o3kq348kt0t75v</sha1>
    </revision>
  </page>
  <page>
    <title>1989</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1045</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="253" sha1="8uwmna50hplkb81rz5pbbs0qte1ghs4" xml:space="preserve">'''1989''' was a common year that began on a Sunday.

== Events ==
* 25 August: [[Voyager 2]] passes [[Neptune]].
* 23 October: [[Hungary]] is proclaimed a republic in [[Budapest]].
* 9 November: the Berlin Wall opens in [[Germany]].

[[Category:Years]]</text>
      <sha1>8uwmna50hplkb81rz5pbbs0qte1ghs4</sha1>
    </revision>
  </page>
  <page>
    <title>Hungary</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1046</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="627" sha1="4vaq5tt20lbbot2t46x9e7jzh6241wp" xml:space="preserve">{{Short description|Country in Central Europe}}
{{Infobox country
| common_name = Hungary
| capital = [[Budapest]]
| currency = [[Hungarian forint|Forint]]
}}
'''Hungary''' is a landlocked [[country]] in Central [[Europe]]. Its capital is [[Budapest]], and its second [[city]] is [[Debrecen]]. The [[Danube]] and the [[Tisza]] cross it, and [[Lake Balaton]] lies in its west. It borders [[Austria]] and six other states, and joined the [[European Union]] in 2004.

The [[economy of Hungary]] depends on exports. Its composers include [[Franz Liszt]] and [[Béla Bartók]].

[[Category:Hungary]]
[[Category:Countries in Europe]]</text>
      <sha1>4vaq5tt20lbbot2t46x9e7jzh6241wp</sha1>
    </revision>
  </page>
  <page>
    <title>Budapest</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>1047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1047</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="363" sha1="6l0xmkeb37xodp6mzffer7bxrx5o4fj" xml:space="preserve">{{Infobox settlement
| name = Budapest
| subdivision_name = [[Hungary]]
}}
'''Budapest''' is the capital and largest [[city]] of [[Hungary]]. It was formed in 1873 from Buda, Óbuda and Pest, on the two banks of the [[Danube]]. The [[Budapest Stock Exchange]] and the [[Hungarian National Bank]] have their seats there.

[[Category:Hungary]]
[[Category:Capitals]]</text>
      <sha1>6l0xmkeb37xodp6mzffer7bxrx5o4fj</sha1>
    </revision>
  </page>
  <page>
    <title>Debrecen</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>1048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1048</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="157" sha1="59xn6xqryfe27j2sxrkysd7ckheitki" xml:space="preserve">'''Debrecen''' is a [[city]] in eastern [[Hungary]], the largest after [[Budapest]]. It lies east of the [[Tisza]].

[[Category:Hungary]]
[[Category:Cities]]</text>
      <sha1>59xn6xqryfe27j2sxrkysd7ckheitki</sha1>
    </revision>
  </page>
  <page>
    <title>Danube</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>1049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1049</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="327" sha1="0u6k26pnh9ciq8wg1ksmu6s7768moa9" xml:space="preserve">{{Infobox river
| name = Danube
| length = 2,850 km
}}
The '''Danube''' is the second longest [[river]] in [[Europe]]. It rises in [[Germany]] and flows through [[Austria]] and [[Hungary]] on its way to the [[Black Sea]]. [[Vienna]] and [[Budapest]] stand on it, and the [[Tisza]] is its longest tributary.

[[Category:Rivers]]</text>
      <sha1>0u6k26pnh9ciq8wg1ksmu6s7768moa9</sha1>
    </revision>
  </page>
  <page>
    <title>Tisza</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>1050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1050</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="154" sha1="fbtmumlx143kr5dn52712tf8k8r44ct" xml:space="preserve">The '''Tisza''' is a [[river]] in Central [[Europe]]. It crosses the plain of eastern [[Hungary]] and joins the [[Danube]] in Serbia.

[[Category:Rivers]]</text>
      <sha1>fbtmumlx143kr5dn52712tf8k8r44ct</sha1>
    </revision>
  </page>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>1051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1051</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="150" sha1="pcfxy9m84wtmtpybum3v7m7clubz09d" xml:space="preserve">A '''river''' is a natural stream of fresh water, such as the [[Danube]], the [[Tisza]] or the [[Mississippi River|Mississippi]].

[[Category:Rivers]]</text>
      <sha1>pcfxy9m84wtmtpybum3v7m7clubz09d</sha1>
    </revision>
  </page>
  <page>
    <title>Lake Balaton</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>1052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1052</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="188" sha1="6oyefezxyob552v45d1hkninyhco92n" xml:space="preserve">'''Lake Balaton''' is a shallow lake in western [[Hungary]], and the largest in Central [[Europe]]. It lies south-west of [[Budapest]] and drains into the [[Danube]].

[[Category:Hungary]]</text>
      <sha1>6oyefezxyob552v45d1hkninyhco92n</sha1>
    </revision>
  </page>
  <page>
    <title>Black Sea</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>1053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1053</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="184" sha1="5hq2bkjtehkzo829sz2yk6lb5re45t8" xml:space="preserve">The '''Black Sea''' is an inland sea between [[Europe]] and Asia, north of [[Turkey]]. The [[Danube]] flows into it, and its outlet passes through [[Istanbul]].

[[Category:Geography]]</text>
      <sha1>5hq2bkjtehkzo829sz2yk6lb5re45t8</sha1>
    </revision>
  </page>
  <page>
    <title>Economy of Hungary</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>1054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1054</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="456" sha1="nn3ixik3fo0vou9l06yah6cutjeu1wn" xml:space="preserve">The '''economy of Hungary''' is a market economy that depends on exports, above all to [[Germany]] and the rest of the [[EU]]. The currency of [[Hungary]] is the [[Hungarian forint|forint]], issued by the [[Hungarian National Bank]] in [[Budapest]]. Its large [[company|companies]], such as [[OTP Bank]], [[MOL Group|MOL]] and [[Gedeon Richter]], are traded on the [[Budapest Stock Exchange]] and weigh most in the [[BUX]].

[[Category:Economy of Hungary]]</text>
      <sha1>nn3ixik3fo0vou9l06yah6cutjeu1wn</sha1>
    </revision>
  </page>
  <page>
    <title>BUX</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>1055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1055</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="379" sha1="sn736nomvemhce7nz6atjs2rlwy759l" xml:space="preserve">The '''BUX''' is the main [[stock market index]] of the [[Budapest Stock Exchange]]. It follows the [[stock|shares]] of the most traded companies of [[Hungary]], led by [[OTP Bank]], [[MOL Group|MOL]] and [[Gedeon Richter|Richter]]. It began at 1,000 points in 1991, and is read as a gauge of the [[economy of Hungary]].

[[Category:Economy of Hungary]]
[[Category:Stock market]]</text>
      <sha1>sn736nomvemhce7nz6atjs2rlwy759l</sha1>
    </revision>
  </page>
  <page>
    <title>Budapest Stock Exchange</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>1056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1056</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="484" sha1="sue8b1ay0ug95wjy6aq98tjuhey16pn" xml:space="preserve">The '''Budapest Stock Exchange''' ('''BSE''') is the [[stock exchange]] of [[Hungary]], in [[Budapest]]. It opened in 1864, closed in 1948 and reopened in 1990, as the [[economy of Hungary]] returned to the market. Its main [[stock market index|index]] is the [[BUX]], and its most traded [[stock|shares]] are those of [[OTP Bank]], [[MOL Group|MOL]] and [[Gedeon Richter]]. The [[Hungarian National Bank]] is its main owner.

[[Category:Economy of Hungary]]
[[Category:Stock market]]</text>
      <sha1>sue8b1ay0ug95wjy6aq98tjuhey16pn</sha1>
    </revision>
  </page>
  <page>
    <title>Stock exchange</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>1057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1057</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="275" sha1="eyf78nteos6nu809m5i80n492ttromz" xml:space="preserve">A '''stock exchange''' is a market where [[stock]]s and bonds are traded. The [[New York Stock Exchange]] is among the largest, and the [[Budapest Stock Exchange]] serves [[Hungary]]. A [[stock market index]] such as the [[BUX]] sums up its prices.

[[Category:Stock market]]</text>
      <sha1>eyf78nteos6nu809m5i80n492ttromz</sha1>
    </revision>
  </page>
  <page>
    <title>Stock market index</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>1058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1058</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="242" sha1="e6u4vetb4o8sroi8gnupx4envdlr5m1" xml:space="preserve">A '''stock market index''' is a number that follows the prices of a basket of [[stock]]s on a [[stock exchange]]. The [[Dow Jones Industrial Average]] and the [[BUX]] of the [[Budapest Stock Exchange]] are examples.

[[Category:Stock market]]</text>
      <sha1>e6u4vetb4o8sroi8gnupx4envdlr5m1</sha1>
    </revision>
  </page>
  <page>
    <title>Stock</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>1059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1059</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="187" sha1="tl6y2xqvwpz4v3adut17ar41si1zogh" xml:space="preserve">A '''stock''' is a security that gives its holder a share in a [[company]]. Stocks are traded on a [[stock exchange]], and followed by a [[stock market index]].

[[Category:Stock market]]</text>
      <sha1>tl6y2xqvwpz4v3adut17ar41si1zogh</sha1>
    </revision>
  </page>
  <page>
    <title>New York Stock Exchange</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>1060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1060</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" sha1="rlh9turja3r0yqg0d0e6ez1wrweu4rv" xml:space="preserve">The '''New York Stock Exchange''' ('''NYSE''') is a [[stock exchange]] on Wall Street in [[New York City]], in the [[US]]. Most [[stock]]s of the [[Dow Jones Industrial Average]] are listed there.

[[Category:Stock market]]
[[Category:United States]]</text>
      <sha1>rlh9turja3r0yqg0d0e6ez1wrweu4rv</sha1>
    </revision>
  </page>
  <page>
    <title>Dow Jones Industrial Average</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>1061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1061</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="245" sha1="8xhc39eflxr5ryufknheogsr6xi5k9d" xml:space="preserve">The '''Dow Jones Industrial Average''' is a [[stock market index]] of thirty large [[company|companies]] of the [[United States]], most of them listed on the [[New York Stock Exchange]]. It was first published in 1896.

[[Category:Stock market]]</text>
      <sha1>8xhc39eflxr5ryufknheogsr6xi5k9d</sha1>
    </revision>
  </page>
  <page>
    <title>Company</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>1062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1062</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="147" sha1="mtkacfavilt3gb9facgoiu5ryq83xz1" xml:space="preserve">A '''company''' is an organization that is formed to do business. A public one sells its [[stock]] on a [[stock exchange]].

[[Category:Companies]]</text>
      <sha1>mtkacfavilt3gb9facgoiu5ryq83xz1</sha1>
    </revision>
  </page>
  <page>
    <title>Bank</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>1063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1063</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="150" sha1="l40f50q2x45n0xdf1oau356x5zkgqt4" xml:space="preserve">A '''bank''' is a [[company]] that takes deposits and makes loans. A [[central bank]] issues the [[currency]] in which it deals.

[[Category:Economy]]</text>
      <sha1>l40f50q2x45n0xdf1oau356x5zkgqt4</sha1>
    </revision>
  </page>
  <page>
    <title>Central bank</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>1064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1064</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="181" sha1="5gqkb0pu9ck7wnryvkhrds2xvfr8in8" xml:space="preserve">A '''central bank''' is a public [[bank]] that issues a [[currency]] and sets interest rates to keep [[inflation]] low. The [[Hungarian National Bank]] is one.

[[Category:Economy]]</text>
      <sha1>5gqkb0pu9ck7wnryvkhrds2xvfr8in8</sha1>
    </revision>
  </page>
  <page>
    <title>Inflation</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>1065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1065</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="210" sha1="tepyyapnjwf3w8qs1oikp85fh1h8c33" xml:space="preserve">'''Inflation''' is a general rise in prices, by which a [[currency]] loses value. A [[central bank]] fights it with higher interest rates. The fastest on record struck [[Hungary]] in 1946.

[[Category:Economy]]</text>
      <sha1>tepyyapnjwf3w8qs1oikp85fh1h8c33</sha1>
    </revision>
  </page>
  <page>
    <title>Currency</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>1066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1066</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="154" sha1="k6clozfzxtur7eempd2p0bloijrujj2" xml:space="preserve">A '''currency''' is a system of money, usually issued by a [[central bank]]. The [[euro]] and the [[Hungarian forint]] are examples.

[[Category:Economy]]</text>
      <sha1>k6clozfzxtur7eempd2p0bloijrujj2</sha1>
    </revision>
  </page>
  <page>
    <title>Euro</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>1067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1067</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="193" sha1="ak2jsy2ifadu0q44cnwd6hm0vgoqk3k" xml:space="preserve">The '''euro''' is the [[currency]] of most members of the [[European Union]], among them [[Germany]], [[Austria]] and [[Italy]]. Its notes and coins came into use in 2002.

[[Category:Economy]]</text>
      <sha1>ak2jsy2ifadu0q44cnwd6hm0vgoqk3k</sha1>
    </revision>
  </page>
  <page>
    <title>Hungarian forint</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>1068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1068</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="263" sha1="4w2kozcprkqgekrxouoky04xfpn11hm" xml:space="preserve">The '''forint''' is the [[currency]] of [[Hungary]]. It was brought in to end the [[inflation]] of 1946, and is issued by the [[Hungarian National Bank]] in [[Budapest]]. Prices on the [[Budapest Stock Exchange]] are quoted in it.

[[Category:Economy of Hungary]]</text>
      <sha1>4w2kozcprkqgekrxouoky04xfpn11hm</sha1>
    </revision>
  </page>
  <page>
    <title>Hungarian National Bank</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>1069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1069</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="260" sha1="gwcwx7p70bvvpgwutidrhobvc7wniam" xml:space="preserve">The '''Hungarian National Bank''' is the [[central bank]] of [[Hungary]], founded in [[Budapest]] in 1924. It issues the [[Hungarian forint|forint]], aims at low [[inflation]], and holds most of the [[Budapest Stock Exchange]].

[[Category:Economy of Hungary]]</text>
      <sha1>gwcwx7p70bvvpgwutidrhobvc7wniam</sha1>
    </revision>
  </page>
  <page>
    <title>OTP Bank</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>1070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1070</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="281" sha1="gtq2xwpkke21w11mcawbdswgrtw350d" xml:space="preserve">{{Infobox company
| name = OTP Bank
| founded = 1949
| hq_location = [[Budapest]]
}}
'''OTP Bank''' is the largest commercial [[bank]] of [[Hungary]]. Its [[stock|shares]] are traded on the [[Budapest Stock Exchange]] and are part of the [[BUX]].

[[Category:Companies of Hungary]]</text>
      <sha1>gtq2xwpkke21w11mcawbdswgrtw350d</sha1>
    </revision>
  </page>
  <page>
    <title>MOL Group</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>1071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1071</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="310" sha1="06ylgmt3sphnjwm5koyutm51aa4a3kh" xml:space="preserve">{{Infobox company
| name = MOL Group
| founded = 1991
}}
'''MOL Group''' is an [[oil]] and [[natural gas|gas]] [[company]] of [[Hungary]], based in [[Budapest]]. It runs a refinery on the [[Danube]]. It is listed on the [[Budapest Stock Exchange]] and is part of the [[BUX]].

[[Category:Companies of Hungary]]</text>
      <sha1>06ylgmt3sphnjwm5koyutm51aa4a3kh</sha1>
    </revision>
  </page>
  <page>
    <title>Gedeon Richter</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>1072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1072</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="212" sha1="i4rzpmikpwh0k73s4ir6tbjx379jvma" xml:space="preserve">'''Gedeon Richter''' is a pharmaceutical [[company]] of [[Hungary]], founded in [[Budapest]] in 1901. It is listed on the [[Budapest Stock Exchange]] and is part of the [[BUX]].

[[Category:Companies of Hungary]]</text>
      <sha1>i4rzpmikpwh0k73s4ir6tbjx379jvma</sha1>
    </revision>
  </page>
  <page>
    <title>Béla Bartók</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>1073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1073</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="313" sha1="jt0dtiv7vhvqkn4dywa95geh6tau3kw" xml:space="preserve">{{Short description|Hungarian composer (1881–1945)}}
'''Béla Bartók''' (25 March 1881 – 26 September 1945) was a [[Hungary|Hungarian]] [[composer]] and pianist. He collected folk [[music]], taught the [[piano]] in [[Budapest]], and died in [[New York City]].

[[Category:Musicians]]
[[Category:1881 births]]</text>
      <sha1>jt0dtiv7vhvqkn4dywa95geh6tau3kw</sha1>
    </revision>
  </page>
  <page>
    <title>Franz Liszt</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>1074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1074</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="301" sha1="glpweqam9dne52aa0qpxm6pu0ijhejs" xml:space="preserve">'''Franz Liszt''' (22 October 1811 – 31 July 1886) was a [[Hungary|Hungarian]] [[composer]] and a master of the [[piano]]. He studied in [[Vienna]], lived for years in [[Rome]], and was the first president of the academy of [[music]] in [[Budapest]].

[[Category:Musicians]]
[[Category:1811 births]]</text>
      <sha1>glpweqam9dne52aa0qpxm6pu0ijhejs</sha1>
    </revision>
  </page>
  <page>
    <title>Composer</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>1075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1075</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="140" sha1="9f7y2yisp7b1xdwbjq3z3nibhi5psc1" xml:space="preserve">A '''composer''' is a person who writes [[music]], as [[Franz Liszt]], [[Béla Bartók]] and [[Duke Ellington]] did.

[[Category:Musicians]]</text>
      <sha1>9f7y2yisp7b1xdwbjq3z3nibhi5psc1</sha1>
    </revision>
  </page>
  <page>
    <title>Music</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>1076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1076</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="208" sha1="5v4ylzxb79v0rprwg18cojhx6ff3574" xml:space="preserve">'''Music''' is the art of arranging sound in time. It is written by [[composer]]s, played on [[musical instrument]]s, and sorted into [[music genre|genres]] such as [[jazz]] and [[blues]].

[[Category:Music]]</text>
      <sha1>5v4ylzxb79v0rprwg18cojhx6ff3574</sha1>
    </revision>
  </page>
  <page>
    <title>Music genre</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>1077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1077</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="184" sha1="hxpjhjg6yal9q5z9eeltevsh2blo3ui" xml:space="preserve">A '''music genre''' is a kind of [[music]] with a shared tradition. [[Jazz]], [[blues]] and [[rock and roll]] are genres that arose in the [[United States]].

[[Category:Music genres]]</text>
      <sha1>hxpjhjg6yal9q5z9eeltevsh2blo3ui</sha1>
    </revision>
  </page>
  <page>
    <title>Jazz</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>1078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1078</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="584" sha1="nqw2krs6mdnw79vxigyn990mtlpm4ny" xml:space="preserve">{{Short description|Music genre}}
{{Infobox music genre
| name = Jazz
| stylistic_origins = [[Blues]], [[ragtime]]
}}
'''Jazz''' is a [[music genre]] that arose among African Americans in [[New Orleans]], in the [[United States]], around 1900. It grew from the [[blues]] and [[ragtime]], and rests on improvisation. The [[trumpet]], the [[saxophone]] and the [[piano]] often lead.

== Styles ==
[[Louis Armstrong]] made it a soloist's [[music]], [[Duke Ellington]] wrote it for big bands, and [[Miles Davis]] began his career in [[bebop]].

[[Category:Jazz]]
[[Category:Music genres]]</text>
      <sha1>nqw2krs6mdnw79vxigyn990mtlpm4ny</sha1>
    </revision>
  </page>
  <page>
    <title>Blues</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>1079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1079</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="368" sha1="pzg800mthgwwrr5k0vzbgturxtfbqtf" xml:space="preserve">The '''blues''' is a [[music genre]] that arose among African Americans in the south of the [[United States]], notably along the [[Mississippi River]]. It is often sung to a [[guitar]] in a form of twelve bars. It shaped [[jazz]] and [[rock and roll]], and [[B. B. King]] was one of its masters. This [[music]] reached [[New Orleans]] early.

[[Category:Music genres]]</text>
      <sha1>pzg800mthgwwrr5k0vzbgturxtfbqtf</sha1>
    </revision>
  </page>
  <page>
    <title>Ragtime</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>1080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1080</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="174" sha1="9snjgd9qtro77ro7e0g8jajy7z4vtcq" xml:space="preserve">'''Ragtime''' is a syncopated [[music genre]] for the [[piano]], popular in the [[US]] around 1900. With the [[blues]] it was a source of [[jazz]].

[[Category:Music genres]]</text>
      <sha1>9snjgd9qtro77ro7e0g8jajy7z4vtcq</sha1>
    </revision>
  </page>
  <page>
    <title>Bebop</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>1081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1081</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="240" sha1="sn1m8wdkn9ep1lnz4me72diphnwgkq8" xml:space="preserve">'''Bebop''' is a fast style of [[jazz]] that arose in [[New York City]] in the 1940s. Small groups led by [[saxophone]] and [[trumpet]] played it, often on the chords of the [[blues]]. The young [[Miles Davis]] took part.

[[Category:Jazz]]</text>
      <sha1>sn1m8wdkn9ep1lnz4me72diphnwgkq8</sha1>
    </revision>
  </page>
  <page>
    <title>Rock and roll</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>1082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1082</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="225" sha1="ngxgx6m5axv9ih081u3yzm2ycay13pf" xml:space="preserve">'''Rock and roll''' is a [[music genre]] that arose in the [[United States]] around 1950. It drew on the [[blues]], on country music and on [[jazz]], and made the electric [[guitar]] its main voice.

[[Category:Music genres]]</text>
      <sha1>ngxgx6m5axv9ih081u3yzm2ycay13pf</sha1>
    </revision>
  </page>
  <page>
    <title>Louis Armstrong</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>1083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1083</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="402" sha1="mf1ug8v9t2acuq3isvwdfku59mflgju" xml:space="preserve">{{Infobox musical artist
| name = Louis Armstrong
| birth_date = 4 August 1901
| birth_place = [[New Orleans]]
}}
'''Louis Armstrong''' (4 August 1901 – 6 July 1971), called '''Satchmo''', was an [[United States|American]] [[jazz]] [[musician]]. His [[trumpet]] solos and his singing, both rooted in the [[blues]], changed the music.

[[Category:Jazz]]
[[Category:Musicians]]
[[Category:1901 births]]</text>
      <sha1>mf1ug8v9t2acuq3isvwdfku59mflgju</sha1>
    </revision>
  </page>
  <page>
    <title>Duke Ellington</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>1084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1084</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="325" sha1="29l0ppm8ymiadeirn92zvahp4ou89zd" xml:space="preserve">'''Duke Ellington''' (1899–1974) was an [[United States|American]] [[jazz]] [[musician]] and [[composer]]. Born in [[Washington, D.C.]], he led his orchestra from the [[piano]] for fifty years, mostly in [[New York City]]. Many of his pieces are [[blues]].

[[Category:Jazz]]
[[Category:Musicians]]
[[Category:1899 births]]</text>
      <sha1>29l0ppm8ymiadeirn92zvahp4ou89zd</sha1>
    </revision>
  </page>
  <page>
    <title>Miles Davis</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>1085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1085</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="279" sha1="k2n6shepy8q4jcwupi4f9fysez41q5y" xml:space="preserve">'''Miles Davis''' (1926–1991) was an [[United States|American]] [[jazz]] [[musician]] who played the [[trumpet]]. He began in [[bebop]], and in 1959 recorded ''Kind of Blue'', an album steeped in the [[blues]].

[[Category:Jazz]]
[[Category:Musicians]]
[[Category:1926 births]]</text>
      <sha1>k2n6shepy8q4jcwupi4f9fysez41q5y</sha1>
    </revision>
  </page>
  <page>
    <title>B. B. King</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>1086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1086</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="229" sha1="0nuy0g8mzchb44t21mlhx8f3bj40z6s" xml:space="preserve">'''B. B. King''' (1925–2015) was an [[United States|American]] [[blues]] [[musician]]. His playing of the electric [[guitar]] borrowed from [[jazz]] and marked [[rock and roll]].

[[Category:Musicians]]
[[Category:1925 births]]</text>
      <sha1>0nuy0g8mzchb44t21mlhx8f3bj40z6s</sha1>
    </revision>
  </page>
  <page>
    <title>Musician</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>1087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1087</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="115" sha1="jdjtoztyf492c0zua02wiogm4jb4g0k" xml:space="preserve">A '''musician''' is a person who sings, writes [[music]] or plays a [[musical instrument]].

[[Category:Musicians]]</text>
      <sha1>jdjtoztyf492c0zua02wiogm4jb4g0k</sha1>
    </revision>
  </page>
  <page>
    <title>Musical instrument</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>1088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1088</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="163" sha1="2qx9knn5lh0g7y2f8kwjhlyx2p81rts" xml:space="preserve">A '''musical instrument''' is a device for making [[music]], such as a [[piano]], a [[guitar]], a [[trumpet]] or a [[saxophone]].

[[Category:Musical instruments]]</text>
      <sha1>2qx9knn5lh0g7y2f8kwjhlyx2p81rts</sha1>
    </revision>
  </page>
  <page>
    <title>Trumpet</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>1089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1089</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="176" sha1="s1q0cf75wwnlnz5h4tpfrsv24eci3ml" xml:space="preserve">The '''trumpet''' is a brass [[musical instrument]], usually with three valves. [[Louis Armstrong]] and [[Miles Davis]] played [[jazz]] on it.

[[Category:Musical instruments]]</text>
      <sha1>s1q0cf75wwnlnz5h4tpfrsv24eci3ml</sha1>
    </revision>
  </page>
  <page>
    <title>Saxophone</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>1090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1090</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="178" sha1="5bbrpzl5i02x3elgg7a6etymmv0nsfs" xml:space="preserve">The '''saxophone''' is a [[musical instrument]] with a reed and a brass body, invented in the 1840s. It is common in [[jazz]] and the [[blues]].

[[Category:Musical instruments]]</text>
      <sha1>5bbrpzl5i02x3elgg7a6etymmv0nsfs</sha1>
    </revision>
  </page>
  <page>
    <title>Piano</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>1091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1091</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="220" sha1="7wfl2ifl6m03mcjzkp4gsid5ytnuhq6" xml:space="preserve">The '''piano''' is a [[musical instrument]] with a keyboard, invented in [[Italy]] around 1700. It serves the music of [[Franz Liszt]] as well as [[ragtime]], [[jazz]] and the [[blues]].

[[Category:Musical instruments]]</text>
      <sha1>7wfl2ifl6m03mcjzkp4gsid5ytnuhq6</sha1>
    </revision>
  </page>
  <page>
    <title>Guitar</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>1092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1092</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="191" sha1="cl6eite2uqg6gegryi9v4i5jj0m2u97" xml:space="preserve">The '''guitar''' is a plucked [[musical instrument]], usually with six strings. It is central to the [[blues]] and [[rock and roll]], and common in [[jazz]].

[[Category:Musical instruments]]</text>
      <sha1>cl6eite2uqg6gegryi9v4i5jj0m2u97</sha1>
    </revision>
  </page>
  <page>
    <title>New Orleans</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>1093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1093</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="quw599lhr46azg82dzf39wm2fschl9m" xml:space="preserve">'''New Orleans''' is a port [[city]] on the [[Mississippi River]] in the [[United States]]. It is the birthplace of [[jazz]] and of [[Louis Armstrong]], and has a long tradition of the [[blues]].

[[Category:Cities]]
[[Category:United States]]</text>
      <sha1>quw599lhr46azg82dzf39wm2fschl9m</sha1>
    </revision>
  </page>
  <page>
    <title>Mississippi River</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>1094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1094</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="206" sha1="bjqxn45a8op4aajzrn9f0bonzbq89tb" xml:space="preserve">The '''Mississippi River''' is a [[river]] in the [[United States]]. It flows south through the homeland of the [[blues]] and past [[New Orleans]] to the sea.

[[Category:Rivers]]
[[Category:United States]]</text>
      <sha1>bjqxn45a8op4aajzrn9f0bonzbq89tb</sha1>
    </revision>
  </page>
  <page>
    <title>United States</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>1095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1095</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="468" sha1="l0893zeulnq3ncagqt5jqbnlr7bwst0" xml:space="preserve">{{Short description|Country in North America}}
{{Infobox country
| common_name = United States
| capital = [[Washington, D.C.]]
}}
The '''United States of America''' ('''US''' or '''USA''') is a [[country]] of fifty states, mostly in North America. Its largest city is [[New York City]]. It is a founder of the [[United Nations]], the largest producer of [[oil]], and the home of [[NASA]], [[jazz]] and the [[blues]].

[[Category:United States]]
[[Category:Countries]]</text>
      <sha1>l0893zeulnq3ncagqt5jqbnlr7bwst0</sha1>
    </revision>
  </page>
  <page>
    <title>New York City</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>1096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1096</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="200" sha1="4461x9yusv0r5e7gem4od0eqjfstmu2" xml:space="preserve">'''New York City''' is the largest [[city]] of the [[United States]]. The [[United Nations]] and the [[New York Stock Exchange]] have their seats there.

[[Category:Cities]]
[[Category:United States]]</text>
      <sha1>4461x9yusv0r5e7gem4od0eqjfstmu2</sha1>
    </revision>
  </page>
  <page>
    <title>Washington, D.C.</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>1097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1097</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="208" sha1="4u32nu0fbw8smlq9k8b8cwx38eydu0n" xml:space="preserve">'''Washington, D.C.''' is the capital [[city]] of the [[United States|U.S.]] The president, the Congress and agencies such as [[NASA]] have their seats there.

[[Category:Capitals]]
[[Category:United States]]</text>
      <sha1>4u32nu0fbw8smlq9k8b8cwx38eydu0n</sha1>
    </revision>
  </page>
  <page>
    <title>Country</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>1098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1098</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="193" sha1="5i6bhgxwovjc6gil43otbo2b4v4m4ge" xml:space="preserve">A '''country''' is a territory with its own government, such as [[Hungary]], [[Italy]], [[Turkey]] or the [[United States]]. Nearly all belong to the [[United Nations]].

[[Category:Countries]]</text>
      <sha1>5i6bhgxwovjc6gil43otbo2b4v4m4ge</sha1>
    </revision>
  </page>
  <page>
    <title>City</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>1099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1099</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="130" sha1="5g3bo4mhdrtt60bxgjak2fkgvxvx4ih" xml:space="preserve">A '''city''' is a large, dense settlement, such as [[Budapest]], [[Rome]], [[Istanbul]] or [[New York City]].

[[Category:Cities]]</text>
      <sha1>5g3bo4mhdrtt60bxgjak2fkgvxvx4ih</sha1>
    </revision>
  </page>
  <page>
    <title>Europe</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>1100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="225" sha1="6pz5v9kh1oxrgm1xhqaffm1fs51ubrm" xml:space="preserve">'''Europe''' is a continent west of Asia. Many of its [[country|countries]], among them [[Germany]], [[Italy]], [[Austria]] and [[Hungary]], belong to the [[European Union]]. The [[Danube]] crosses it.

[[Category:Geography]]</text>
      <sha1>6pz5v9kh1oxrgm1xhqaffm1fs51ubrm</sha1>
    </revision>
  </page>
  <page>
    <title>European Union</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>1101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="301" sha1="l6cxhsf2d3zipupjzcnjh2wib3k6yof" xml:space="preserve">The '''European Union''' ('''EU''') is an [[international organization]] of 27 countries in [[Europe]], with a single market. [[Germany]] and [[Italy]] were among its founders; [[Austria]] joined in 1995 and [[Hungary]] in 2004. Most members use the [[euro]].

[[Category:International organizations]]</text>
      <sha1>l6cxhsf2d3zipupjzcnjh2wib3k6yof</sha1>
    </revision>
  </page>
  <page>
    <title>Germany</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>1102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="224" sha1="qo9mdfos1b38srk2e9ma2c5pplu8gkv" xml:space="preserve">'''Germany''' is a [[country]] in Central [[Europe]], and the most populous member of the [[European Union]]. Its capital is Berlin. The [[Danube]] rises there and flows on into [[Austria]].

[[Category:Countries in Europe]]</text>
      <sha1>qo9mdfos1b38srk2e9ma2c5pplu8gkv</sha1>
    </revision>
  </page>
  <page>
    <title>Austria</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>1103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="1atf40qmc8ggh5lujdelud8ehacp5cy" xml:space="preserve">'''Austria''' is a landlocked [[country]] in Central [[Europe]] and a member of the [[EU]]. It borders [[Germany]], [[Italy]] and [[Hungary]]. Its capital, [[Vienna]], stands on the [[Danube]].

[[Category:Countries in Europe]]</text>
      <sha1>1atf40qmc8ggh5lujdelud8ehacp5cy</sha1>
    </revision>
  </page>
  <page>
    <title>Vienna</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>1104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="159" sha1="g2ohg2wz3e3iw9glcri3834koho2jl3" xml:space="preserve">'''Vienna''' is the capital [[city]] of [[Austria]]. It stands on the [[Danube]], upstream of [[Budapest]], and is the seat of [[OPEC]].

[[Category:Capitals]]</text>
      <sha1>g2ohg2wz3e3iw9glcri3834koho2jl3</sha1>
    </revision>
  </page>
  <page>
    <title>Italy</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>1105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="4czzp9pxh3s1xox7bcx4huzk085zqgb" xml:space="preserve">{{Infobox country
| common_name = Italy
| capital = [[Rome]]
}}
'''Italy''' is a [[country]] in southern [[Europe]], on a peninsula in the Mediterranean Sea. It is a founder of the [[European Union]] and uses the [[euro]]. [[Galileo Galilei]] was born there.

[[Category:Countries in Europe]]</text>
      <sha1>4czzp9pxh3s1xox7bcx4huzk085zqgb</sha1>
    </revision>
  </page>
  <page>
    <title>Rome</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>1106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="153" sha1="08asdyhyuyj6874nyiscpj20q85lzm9" xml:space="preserve">'''Rome''' is the capital and largest [[city]] of [[Italy]]. It was the centre of an ancient empire that ruled much of [[Europe]].

[[Category:Capitals]]</text>
      <sha1>08asdyhyuyj6874nyiscpj20q85lzm9</sha1>
    </revision>
  </page>
  <page>
    <title>Turkey</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>1107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" sha1="kzx9y543ky71setyadzdn85nq07jx5w" xml:space="preserve">{{About|the country|the bird|Turkey (bird)}}
{{Infobox country
| common_name = Turkey
| capital = Ankara
}}
'''Turkey''', officially '''Türkiye''', is a [[country]] in western Asia and south-eastern [[Europe]], south of the [[Black Sea]]. Its largest city is [[Istanbul]]. Pipelines carry [[oil]] and [[natural gas]] across it.

[[Category:Countries]]</text>
      <sha1>kzx9y543ky71setyadzdn85nq07jx5w</sha1>
    </revision>
  </page>
  <page>
    <title>Istanbul</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>1108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="158" sha1="40shzv0nq6gs7kz2zlz7qjh3h5it4xd" xml:space="preserve">'''Istanbul''' is the largest [[city]] of [[Turkey]]. It lies in both [[Europe]] and Asia, on the strait that leads to the [[Black Sea]].

[[Category:Cities]]</text>
      <sha1>40shzv0nq6gs7kz2zlz7qjh3h5it4xd</sha1>
    </revision>
  </page>
  <page>
    <title>Turkey (bird)</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>1109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="167" sha1="2y89gv768ntznmdkrfybbi5tv1sxpyi" xml:space="preserve">The '''turkey''' is a large [[bird]] native to North America. It is farmed for its meat, which is roasted at Thanksgiving in the [[United States]].

[[Category:Birds]]</text>
      <sha1>2y89gv768ntznmdkrfybbi5tv1sxpyi</sha1>
    </revision>
  </page>
  <page>
    <title>Bird</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>1110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="174" sha1="sac198oa4hpum4iq4rs8te7l0uoiyu1" xml:space="preserve">A '''bird''' is an animal that has feathers and lays eggs. Some, such as the [[Turkey (bird)|turkey]], are farmed. Wild birds carry [[influenza]] viruses.

[[Category:Birds]]</text>
      <sha1>sac198oa4hpum4iq4rs8te7l0uoiyu1</sha1>
    </revision>
  </page>
  <page>
    <title>Petroleum</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>1111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="276" sha1="0ts509yskr0p2drgowjpccxhqtiqea9" xml:space="preserve">'''Petroleum''', or crude '''oil''', is a liquid [[fossil fuel]] that is refined into petrol and diesel. It is often found with [[natural gas]]. The [[United States]] and the members of [[OPEC]] are large producers, and its price feeds into [[inflation]].

[[Category:Energy]]</text>
      <sha1>0ts509yskr0p2drgowjpccxhqtiqea9</sha1>
    </revision>
  </page>
  <page>
    <title>Natural gas</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>1112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="168" sha1="c4t0zkozvvx0oru84ii194bzlzirczm" xml:space="preserve">'''Natural gas''' is a [[fossil fuel]] that consists mostly of methane. It is often found with [[petroleum|oil]], and is burned for heat and power.

[[Category:Energy]]</text>
      <sha1>c4t0zkozvvx0oru84ii194bzlzirczm</sha1>
    </revision>
  </page>
  <page>
    <title>Fossil fuel</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>1113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="188" sha1="i84q2z99pdu1cgd40rwn6hdhiis58ty" xml:space="preserve">A '''fossil fuel''' is a fuel formed from the remains of ancient life. Coal, [[petroleum]] and [[natural gas]] are the main ones, and burning them warms the [[Earth]].

[[Category:Energy]]</text>
      <sha1>i84q2z99pdu1cgd40rwn6hdhiis58ty</sha1>
    </revision>
  </page>
  <page>
    <title>OPEC</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>1114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="275" sha1="p1cikio004twhj7obzj0fsu3tzdpca8" xml:space="preserve">The '''Organization of the Petroleum Exporting Countries''' ('''OPEC''') is an [[international organization]] that coordinates its members' output of [[oil]]. It was founded in 1960 and has its seat in [[Vienna]].

[[Category:International organizations]]
[[Category:Energy]]</text>
      <sha1>p1cikio004twhj7obzj0fsu3tzdpca8</sha1>
    </revision>
  </page>
  <page>
    <title>International organization</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>1115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="235" sha1="doq95xwp78zkt1nlfz1m3c8edov3g4t" xml:space="preserve">An '''international organization''' is a body that [[country|countries]] set up by treaty, such as the [[United Nations]], the [[World Health Organization]], the [[European Union]] or [[OPEC]].

[[Category:International organizations]]</text>
      <sha1>doq95xwp78zkt1nlfz1m3c8edov3g4t</sha1>
    </revision>
  </page>
  <page>
    <title>United Nations</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>1116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="frpszbff2kwdv86tuab6mhkqmazu971" xml:space="preserve">The '''United Nations''' ('''UN''') is an [[international organization]] founded in 1945 to keep the peace. Its seat is in [[New York City]], and its agencies include the [[World Health Organization]].

[[Category:International organizations]]</text>
      <sha1>frpszbff2kwdv86tuab6mhkqmazu971</sha1>
    </revision>
  </page>
  <page>
    <title>World Health Organization</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>1117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="416" sha1="4003mrdajt381azx4o6030ueicllkhv" xml:space="preserve">{{Infobox organization
| name = World Health Organization
| formation = 7 April 1948
| headquarters = Geneva
}}
The '''World Health Organization''' ('''WHO''') is an [[international organization]] for [[public health]], and an agency of the [[United Nations]]. It led the [[vaccine|vaccination]] campaign that ended smallpox, and it tracks [[influenza]].

[[Category:International organizations]]
[[Category:Health]]</text>
      <sha1>4003mrdajt381azx4o6030ueicllkhv</sha1>
    </revision>
  </page>
  <page>
    <title>Public health</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>1118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="220" sha1="bpzz5jni8drk444a10i9t16qff9nkoc" xml:space="preserve">'''Public health''' is the science of preventing disease in whole populations, with means such as clean water and [[vaccine]]s. The [[World Health Organization|WHO]] coordinates it between countries.

[[Category:Health]]</text>
      <sha1>bpzz5jni8drk444a10i9t16qff9nkoc</sha1>
    </revision>
  </page>
  <page>
    <title>Vaccine</title>
    <ns>0</ns>
    <id>119</id>
    <revision>
      <id>1119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="202" sha1="nxnz8y1u69aabrelam55xyw3q91ykao" xml:space="preserve">A '''vaccine''' is a preparation that trains the body to resist a disease, such as [[influenza]]. The [[World Health Organization]] recommends many as measures of [[public health]].

[[Category:Health]]</text>
      <sha1>nxnz8y1u69aabrelam55xyw3q91ykao</sha1>
    </revision>
  </page>
  <page>
    <title>Influenza</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>1120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="178" sha1="1r9zlcwh5c7qghvy1sv6exfc9511w71" xml:space="preserve">'''Influenza''', or flu, is an infectious disease of the airways, caused by viruses. Each year the [[WHO]] advises which strains the [[vaccine]] should hold.

[[Category:Health]]</text>
      <sha1>1r9zlcwh5c7qghvy1sv6exfc9511w71</sha1>
    </revision>
  </page>
  <page>
    <title>US</title>
    <ns>0</ns>
    <id>121</id>
    <redirect title="United States" />
    <revision>
      <id>1121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>USA</title>
    <ns>0</ns>
    <id>122</id>
    <redirect title="United States" />
    <revision>
      <id>1122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>U.S.</title>
    <ns>0</ns>
    <id>123</id>
    <redirect title="US" />
    <revision>
      <id>1123</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="16" sha1="dxwa6kv31cilwwbnhyu1esr0rdw1uhy" xml:space="preserve">#REDIRECT [[US]]</text>
      <sha1>dxwa6kv31cilwwbnhyu1esr0rdw1uhy</sha1>
    </revision>
  </page>
  <page>
    <title>United States of America</title>
    <ns>0</ns>
    <id>124</id>
    <redirect title="United States" />
    <revision>
      <id>1124</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="ju80gui3dho5bw70q7obfkdmjkt1i7c" xml:space="preserve">#REDIRECT [[United States]]</text>
      <sha1>ju80gui3dho5bw70q7obfkdmjkt1i7c</sha1>
    </revision>
  </page>
  <page>
    <title>WHO</title>
    <ns>0</ns>
    <id>125</id>
    <redirect title="World Health Organization" />
    <revision>
      <id>1125</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1125</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="sroiauqwvwbxyi77g4euo1bex11ue2q" xml:space="preserve">#REDIRECT [[World Health Organization]]</text>
      <sha1>sroiauqwvwbxyi77g4euo1bex11ue2q</sha1>
    </revision>
  </page>
  <page>
    <title>World Health Organisation</title>
    <ns>0</ns>
    <id>126</id>
    <redirect title="World Health Organization" />
    <revision>
      <id>1126</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1126</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" sha1="sroiauqwvwbxyi77g4euo1bex11ue2q" xml:space="preserve">#REDIRECT [[World Health Organization]]</text>
      <sha1>sroiauqwvwbxyi77g4euo1bex11ue2q</sha1>
    </revision>
  </page>
  <page>
    <title>UN</title>
    <ns>0</ns>
    <id>127</id>
    <redirect title="United Nations" />
    <revision>
      <id>1127</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1127</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="369g13wlohm5ia79a3i26pxmd88oiql" xml:space="preserve">#REDIRECT [[United Nations]]</text>
      <sha1>369g13wlohm5ia79a3i26pxmd88oiql</sha1>
    </revision>
  </page>
  <page>
    <title>EU</title>
    <ns>0</ns>
    <id>128</id>
    <redirect title="European Union" />
    <revision>
      <id>1128</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1128</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="28" sha1="01xt3046dnkg3jn81mkcle6xzjuaswo" xml:space="preserve">#REDIRECT [[European Union]]</text>
      <sha1>01xt3046dnkg3jn81mkcle6xzjuaswo</sha1>
    </revision>
  </page>
  <page>
    <title>Oil</title>
    <ns>0</ns>
    <id>129</id>
    <redirect title="Petroleum" />
    <revision>
      <id>1129</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1129</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="hvic005wc4b4f6vmfd81phx5okgcd19" xml:space="preserve">#REDIRECT [[Petroleum]]</text>
      <sha1>hvic005wc4b4f6vmfd81phx5okgcd19</sha1>
    </revision>
  </page>
  <page>
    <title>Crude oil</title>
    <ns>0</ns>
    <id>130</id>
    <redirect title="Petroleum" />
    <revision>
      <id>1130</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1130</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="hvic005wc4b4f6vmfd81phx5okgcd19" xml:space="preserve">#REDIRECT [[Petroleum]]</text>
      <sha1>hvic005wc4b4f6vmfd81phx5okgcd19</sha1>
    </revision>
  </page>
  <page>
    <title>Türkiye</title>
    <ns>0</ns>
    <id>131</id>
    <redirect title="Turkey" />
    <revision>
      <id>1131</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1131</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="1z7kvi5f7hakwjeabvy3xrf6hntv2p9" xml:space="preserve">#REDIRECT [[Turkey]]</text>
      <sha1>1z7kvi5f7hakwjeabvy3xrf6hntv2p9</sha1>
    </revision>
  </page>
  <page>
    <title>Great Red Spot</title>
    <ns>0</ns>
    <id>132</id>
    <redirect title="Jupiter" />
    <revision>
      <id>1132</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1132</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="36" sha1="sgu8s79nh88swvte0v0xem5h86mtrig" xml:space="preserve">#REDIRECT [[Jupiter#Great Red Spot]]</text>
      <sha1>sgu8s79nh88swvte0v0xem5h86mtrig</sha1>
    </revision>
  </page>
  <page>
    <title>Rings of Saturn</title>
    <ns>0</ns>
    <id>133</id>
    <redirect title="Saturn" />
    <revision>
      <id>1133</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1133</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="s0dac0ngyu7upd4x5gkq048jwrvweij" xml:space="preserve">#REDIRECT [[Saturn#Rings]]</text>
      <sha1>s0dac0ngyu7upd4x5gkq048jwrvweij</sha1>
    </revision>
  </page>
  <page>
    <title>Jovian planet</title>
    <ns>0</ns>
    <id>134</id>
    <redirect title="Gas giant" />
    <revision>
      <id>1134</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1134</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="ofpdedsr4ivdj1wkfbzbruaoycqjo5n" xml:space="preserve">#REDIRECT [[Gas giant]]</text>
      <sha1>ofpdedsr4ivdj1wkfbzbruaoycqjo5n</sha1>
    </revision>
  </page>
  <page>
    <title>Planets</title>
    <ns>0</ns>
    <id>135</id>
    <redirect title="Planet" />
    <revision>
      <id>1135</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1135</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="extojovdfcbrgr32ygdnvculovz5f2a" xml:space="preserve">#REDIRECT [[Planet]]</text>
      <sha1>extojovdfcbrgr32ygdnvculovz5f2a</sha1>
    </revision>
  </page>
  <page>
    <title>Moons</title>
    <ns>0</ns>
    <id>136</id>
    <redirect title="Natural satellite" />
    <revision>
      <id>1136</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1136</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="pv0tub9gyl2yxkwui0wzwaf2v5t2kkp" xml:space="preserve">#REDIRECT [[Natural satellite]]</text>
      <sha1>pv0tub9gyl2yxkwui0wzwaf2v5t2kkp</sha1>
    </revision>
  </page>
  <page>
    <title>Galileo</title>
    <ns>0</ns>
    <id>137</id>
    <redirect title="Galileo Galilei" />
    <revision>
      <id>1137</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1137</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="6rfujlqkyhnuyvnej1typspxcs1n8mw" xml:space="preserve">#REDIRECT [[Galileo Galilei]]</text>
      <sha1>6rfujlqkyhnuyvnej1typspxcs1n8mw</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>138</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>1138</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1138</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="s403wpbujcrsuvrzwjhn9ed58w9bera" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (disambiguation)</title>
    <ns>0</ns>
    <id>139</id>
    <redirect title="Mercury" />
    <revision>
      <id>1139</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1139</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="idtlmt3a0vosia5vr8ouvy62ridphmt" xml:space="preserve">#REDIRECT [[Mercury]]</text>
      <sha1>idtlmt3a0vosia5vr8ouvy62ridphmt</sha1>
    </revision>
  </page>
  <page>
    <title>National Aeronautics and Space Administration</title>
    <ns>0</ns>
    <id>140</id>
    <redirect title="NASA" />
    <revision>
      <id>1140</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1140</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="03gq4usfeu5uqhlznz6fwoox7y1i2ft" xml:space="preserve">#REDIRECT [[NASA]]</text>
      <sha1>03gq4usfeu5uqhlznz6fwoox7y1i2ft</sha1>
    </revision>
  </page>
  <page>
    <title>BSE</title>
    <ns>0</ns>
    <id>141</id>
    <redirect title="Budapest Stock Exchange" />
    <revision>
      <id>1141</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1141</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="o41e1p65qub65j5x69hy7xru7u1kaj9" xml:space="preserve">#REDIRECT [[Budapest Stock Exchange]]</text>
      <sha1>o41e1p65qub65j5x69hy7xru7u1kaj9</sha1>
    </revision>
  </page>
  <page>
    <title>NYSE</title>
    <ns>0</ns>
    <id>142</id>
    <redirect title="New York Stock Exchange" />
    <revision>
      <id>1142</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1142</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="37" sha1="dcst225q7giklu4drjhutsqc14bxsee" xml:space="preserve">#REDIRECT [[New York Stock Exchange]]</text>
      <sha1>dcst225q7giklu4drjhutsqc14bxsee</sha1>
    </revision>
  </page>
  <page>
    <title>Dow Jones</title>
    <ns>0</ns>
    <id>143</id>
    <redirect title="Dow Jones Industrial Average" />
    <revision>
      <id>1143</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1143</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="7ga741yuc05w9ax124nms0rzhea9poz" xml:space="preserve">#REDIRECT [[Dow Jones Industrial Average]]</text>
      <sha1>7ga741yuc05w9ax124nms0rzhea9poz</sha1>
    </revision>
  </page>
  <page>
    <title>Hungarian economy</title>
    <ns>0</ns>
    <id>144</id>
    <redirect title="Economy of Hungary" />
    <revision>
      <id>1144</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1144</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="9e4ygvibme1cv6sr8tp4yhbkdcr2k7o" xml:space="preserve">#REDIRECT [[Economy of Hungary]]</text>
      <sha1>9e4ygvibme1cv6sr8tp4yhbkdcr2k7o</sha1>
    </revision>
  </page>
  <page>
    <title>Forint</title>
    <ns>0</ns>
    <id>145</id>
    <redirect title="Hungarian forint" />
    <revision>
      <id>1145</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1145</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="glmaeofzc48usm931jzu9b16vfycu9f" xml:space="preserve">#REDIRECT [[Hungarian forint]]</text>
      <sha1>glmaeofzc48usm931jzu9b16vfycu9f</sha1>
    </revision>
  </page>
  <page>
    <title>MOL</title>
    <ns>0</ns>
    <id>146</id>
    <redirect title="MOL Group" />
    <revision>
      <id>1146</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1146</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="fallxeuv82obs6vpmp3obhenu7j0ng2" xml:space="preserve">#REDIRECT [[MOL Group]]</text>
      <sha1>fallxeuv82obs6vpmp3obhenu7j0ng2</sha1>
    </revision>
  </page>
  <page>
    <title>Balaton</title>
    <ns>0</ns>
    <id>147</id>
    <redirect title="Lake Balaton" />
    <revision>
      <id>1147</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1147</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="27nkqq9vl4pxel8okko37pvtxaztjl3" xml:space="preserve">#REDIRECT [[Lake Balaton]]</text>
      <sha1>27nkqq9vl4pxel8okko37pvtxaztjl3</sha1>
    </revision>
  </page>
  <page>
    <title>River Danube</title>
    <ns>0</ns>
    <id>148</id>
    <redirect title="Danube" />
    <revision>
      <id>1148</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1148</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="taejovauqfkanmwbg2dw1e1bb6ooei5" xml:space="preserve">#REDIRECT [[Danube]]</text>
      <sha1>taejovauqfkanmwbg2dw1e1bb6ooei5</sha1>
    </revision>
  </page>
  <page>
    <title>Bartok</title>
    <ns>0</ns>
    <id>149</id>
    <redirect title="Béla Bartók" />
    <revision>
      <id>1149</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1149</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="qiqyrkwurycyy9jwxiabhjmbujlf2nc" xml:space="preserve">#REDIRECT [[Béla Bartók]]</text>
      <sha1>qiqyrkwurycyy9jwxiabhjmbujlf2nc</sha1>
    </revision>
  </page>
  <page>
    <title>Satchmo</title>
    <ns>0</ns>
    <id>150</id>
    <redirect title="Louis Armstrong" />
    <revision>
      <id>1150</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1150</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" sha1="7o8gsypiohldwg44ixhb92ntyirayfe" xml:space="preserve">#REDIRECT [[Louis Armstrong]]</text>
      <sha1>7o8gsypiohldwg44ixhb92ntyirayfe</sha1>
    </revision>
  </page>
  <page>
    <title>Jazz music</title>
    <ns>0</ns>
    <id>151</id>
    <redirect title="Jazz" />
    <revision>
      <id>1151</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1151</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="lvlvdqm1wqt3pot1ri1kv2si5uyaqod" xml:space="preserve">#REDIRECT [[Jazz]]</text>
      <sha1>lvlvdqm1wqt3pot1ri1kv2si5uyaqod</sha1>
    </revision>
  </page>
  <page>
    <title>Rock 'n' roll</title>
    <ns>0</ns>
    <id>152</id>
    <redirect title="Rock and roll" />
    <revision>
      <id>1152</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1152</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="3ejp05jl7awnrk2xtt27w63d2mrrv2m" xml:space="preserve">#REDIRECT [[Rock and roll]]</text>
      <sha1>3ejp05jl7awnrk2xtt27w63d2mrrv2m</sha1>
    </revision>
  </page>
  <page>
    <title>Flu</title>
    <ns>0</ns>
    <id>153</id>
    <redirect title="Influenza" />
    <revision>
      <id>1153</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1153</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="mhueht09ypj9ghdti7h0zdgrebg8uwh" xml:space="preserve">#REDIRECT [[Influenza]]</text>
      <sha1>mhueht09ypj9ghdti7h0zdgrebg8uwh</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Science</title>
    <ns>14</ns>
    <id>154</id>
    <revision>
      <id>1154</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1154</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Astronomy</title>
    <ns>14</ns>
    <id>155</id>
    <revision>
      <id>1155</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1155</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Solar System</title>
    <ns>14</ns>
    <id>156</id>
    <revision>
      <id>1156</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1156</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="evn5x3yj092f4u97gldciwn22f0rgwo" xml:space="preserve">[[Category:Astronomy]]</text>
      <sha1>evn5x3yj092f4u97gldciwn22f0rgwo</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Planets</title>
    <ns>14</ns>
    <id>157</id>
    <revision>
      <id>1157</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1157</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="evn5x3yj092f4u97gldciwn22f0rgwo" xml:space="preserve">[[Category:Astronomy]]</text>
      <sha1>evn5x3yj092f4u97gldciwn22f0rgwo</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Planets of the Solar System</title>
    <ns>14</ns>
    <id>158</id>
    <revision>
      <id>1158</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1158</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="46" sha1="gxszw3mktaj7sjozvch42gsy6pdzhf9" xml:space="preserve">[[Category:Planets]]
[[Category:Solar System]]</text>
      <sha1>gxszw3mktaj7sjozvch42gsy6pdzhf9</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Gas giants</title>
    <ns>14</ns>
    <id>159</id>
    <revision>
      <id>1159</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1159</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="t9tubnuil3acih0o1gn5f1q5i50hvwq" xml:space="preserve">[[Category:Planets]]</text>
      <sha1>t9tubnuil3acih0o1gn5f1q5i50hvwq</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Moons</title>
    <ns>14</ns>
    <id>160</id>
    <revision>
      <id>1160</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1160</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="ntu0nef89s9ez4bvdcz242g5nk9ad45" xml:space="preserve">[[Category:Solar System]]</text>
      <sha1>ntu0nef89s9ez4bvdcz242g5nk9ad45</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Space probes</title>
    <ns>14</ns>
    <id>161</id>
    <revision>
      <id>1161</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1161</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="evn5x3yj092f4u97gldciwn22f0rgwo" xml:space="preserve">[[Category:Astronomy]]</text>
      <sha1>evn5x3yj092f4u97gldciwn22f0rgwo</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Astronomers</title>
    <ns>14</ns>
    <id>162</id>
    <revision>
      <id>1162</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1162</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="42" sha1="l36l0utyqa9yjl7pgjumna6cqttx1h0" xml:space="preserve">[[Category:Astronomy]]
[[Category:People]]</text>
      <sha1>l36l0utyqa9yjl7pgjumna6cqttx1h0</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Chemical elements</title>
    <ns>14</ns>
    <id>163</id>
    <revision>
      <id>1163</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1163</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Health</title>
    <ns>14</ns>
    <id>164</id>
    <revision>
      <id>1164</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1164</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Birds</title>
    <ns>14</ns>
    <id>165</id>
    <revision>
      <id>1165</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1165</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="s1bnl1xnrfr5ioqvwgixr3t221s7ne7" xml:space="preserve">[[Category:Science]]</text>
      <sha1>s1bnl1xnrfr5ioqvwgixr3t221s7ne7</sha1>
    </revision>
  </page>
  <page>
    <title>Category:People</title>
    <ns>14</ns>
    <id>166</id>
    <revision>
      <id>1166</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1166</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Geography</title>
    <ns>14</ns>
    <id>167</id>
    <revision>
      <id>1167</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1167</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries</title>
    <ns>14</ns>
    <id>168</id>
    <revision>
      <id>1168</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1168</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Europe</title>
    <ns>14</ns>
    <id>169</id>
    <revision>
      <id>1169</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1169</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="1x40er7vbhydti831lel80owxmyt47i" xml:space="preserve">[[Category:Countries]]</text>
      <sha1>1x40er7vbhydti831lel80owxmyt47i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Hungary</title>
    <ns>14</ns>
    <id>170</id>
    <revision>
      <id>1170</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1170</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="32" sha1="05oto60dg7pienq9ye8k8oi7ogvg1xl" xml:space="preserve">[[Category:Countries in Europe]]</text>
      <sha1>05oto60dg7pienq9ye8k8oi7ogvg1xl</sha1>
    </revision>
  </page>
  <page>
    <title>Category:United States</title>
    <ns>14</ns>
    <id>171</id>
    <revision>
      <id>1171</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1171</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="1x40er7vbhydti831lel80owxmyt47i" xml:space="preserve">[[Category:Countries]]</text>
      <sha1>1x40er7vbhydti831lel80owxmyt47i</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Cities</title>
    <ns>14</ns>
    <id>172</id>
    <revision>
      <id>1172</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1172</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Capitals</title>
    <ns>14</ns>
    <id>173</id>
    <revision>
      <id>1173</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1173</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="44y2eptad4p6ie61ogx0xkk3kkpnscz" xml:space="preserve">[[Category:Cities]]</text>
      <sha1>44y2eptad4p6ie61ogx0xkk3kkpnscz</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Rivers</title>
    <ns>14</ns>
    <id>174</id>
    <revision>
      <id>1174</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1174</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="r7q4d2ub752kkhfefu4acfx2pvocz9m" xml:space="preserve">[[Category:Geography]]</text>
      <sha1>r7q4d2ub752kkhfefu4acfx2pvocz9m</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Economy</title>
    <ns>14</ns>
    <id>175</id>
    <revision>
      <id>1175</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1175</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Economy of Hungary</title>
    <ns>14</ns>
    <id>176</id>
    <revision>
      <id>1176</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1176</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="41" sha1="07pfb3vqdddcpcouqbugaso6emq0eah" xml:space="preserve">[[Category:Economy]]
[[Category:Hungary]]</text>
      <sha1>07pfb3vqdddcpcouqbugaso6emq0eah</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Stock market</title>
    <ns>14</ns>
    <id>177</id>
    <revision>
      <id>1177</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1177</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="areya2r5ij8z7eawcz8fh7ujji74zuu" xml:space="preserve">[[Category:Economy]]</text>
      <sha1>areya2r5ij8z7eawcz8fh7ujji74zuu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Energy</title>
    <ns>14</ns>
    <id>178</id>
    <revision>
      <id>1178</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1178</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="areya2r5ij8z7eawcz8fh7ujji74zuu" xml:space="preserve">[[Category:Economy]]</text>
      <sha1>areya2r5ij8z7eawcz8fh7ujji74zuu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Organizations</title>
    <ns>14</ns>
    <id>179</id>
    <revision>
      <id>1179</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1179</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Companies</title>
    <ns>14</ns>
    <id>180</id>
    <revision>
      <id>1180</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1180</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="47" sha1="pxwgnwueeqw8ake34cmq86cqo3uux20" xml:space="preserve">[[Category:Economy]]
[[Category:Organizations]]</text>
      <sha1>pxwgnwueeqw8ake34cmq86cqo3uux20</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Companies of Hungary</title>
    <ns>14</ns>
    <id>181</id>
    <revision>
      <id>1181</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1181</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="54" sha1="rs67vq38v285h4hge65x2j2pzwg0790" xml:space="preserve">[[Category:Companies]]
[[Category:Economy of Hungary]]</text>
      <sha1>rs67vq38v285h4hge65x2j2pzwg0790</sha1>
    </revision>
  </page>
  <page>
    <title>Category:International organizations</title>
    <ns>14</ns>
    <id>182</id>
    <revision>
      <id>1182</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1182</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="61rz1mmfsutzaoo99m53njmig2jz4b5" xml:space="preserve">[[Category:Organizations]]</text>
      <sha1>61rz1mmfsutzaoo99m53njmig2jz4b5</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Culture</title>
    <ns>14</ns>
    <id>183</id>
    <revision>
      <id>1183</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1183</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="i407s4zhji8l4fv3qewr13c44buvl09" xml:space="preserve">A top-level category.</text>
      <sha1>i407s4zhji8l4fv3qewr13c44buvl09</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Music</title>
    <ns>14</ns>
    <id>184</id>
    <revision>
      <id>1184</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1184</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="3effqvlagu3243j4ij0d2hlvmtr6qdr" xml:space="preserve">[[Category:Culture]]</text>
      <sha1>3effqvlagu3243j4ij0d2hlvmtr6qdr</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Music genres</title>
    <ns>14</ns>
    <id>185</id>
    <revision>
      <id>1185</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1185</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="aa3fvhnseq7sszbitwo0qvms10njt7n" xml:space="preserve">[[Category:Music]]</text>
      <sha1>aa3fvhnseq7sszbitwo0qvms10njt7n</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Jazz</title>
    <ns>14</ns>
    <id>186</id>
    <revision>
      <id>1186</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1186</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="hhtrapggr3dsfmae37mc9s9fgb9vtb3" xml:space="preserve">[[Category:Music genres]]</text>
      <sha1>hhtrapggr3dsfmae37mc9s9fgb9vtb3</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Musicians</title>
    <ns>14</ns>
    <id>187</id>
    <revision>
      <id>1187</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1187</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="38" sha1="gkeeo4dlezsp499f13zgujgb5dt1nu3" xml:space="preserve">[[Category:Music]]
[[Category:People]]</text>
      <sha1>gkeeo4dlezsp499f13zgujgb5dt1nu3</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Musical instruments</title>
    <ns>14</ns>
    <id>188</id>
    <revision>
      <id>1188</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1188</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="18" sha1="aa3fvhnseq7sszbitwo0qvms10njt7n" xml:space="preserve">[[Category:Music]]</text>
      <sha1>aa3fvhnseq7sszbitwo0qvms10njt7n</sha1>
    </revision>
  </page>
</mediawiki>
