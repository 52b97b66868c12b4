// Korean. The notation is in clinical/reading/phrases.ts. "*" follows a verb's stem, and "-" leads an
// ending or a particle. A space parts the pieces of a phrase, whether or not they are written apart.
import { NUMERALS } from './numerals.ts';

const FUNCTION_WORDS = `
[function]
function: 이, 그, 저, 이것, 그것, 이런, 이러한, 그런, 것, 수, 등, 중, 및?, 더욱, 또, 또한, 매우, 너무, 아주, 잘, 좀, 조금, 약간, 모든, 모두, 다른, 어떤, 일부, 여러, 정도, 대략, 위해, 위하*, 대해, 대한, 따라, 통해, 인해, 인한, 관련, 포함, 같은, 같이, 예, 입니다, 이며, 이다, 인, 바랍, 물론, 그리고, 그러나, 따라서, 다시, 지금, 현재, 방법, 상태, 본인, 자신, 해당, 가장, 특히, 가능, 쯤, 곳, 데, 뒤쪽?,
  -지, -씩, -나요, -쯤, -처럼, -에게, -에서, -고 있, -라고, -다고, -는지, -인지, -든지, -경, -보다는, -으로, -로, -짜리, -이, -가, -을, -를, 한 번에, 1 회에, 회당, 매번, 여부, 뿐만 아니, -뿐만 아니, 틀림없, 상관없, 관계없, 어쩔 수 없, 코로나, 안내, 이번, 점, 때문, 면역, 가능성, 안으로, 안에서, 안쪽으로, 전이, 궁금, 궁금한, 분량, 절대, 저희, 아무것도, 아무
[light]
light: 하*, 있, 되*, 주*?, 주세, 주십, 주시, 주어, 줘, 받, 보*, 보이*, 가*, 오*, 나*, 나타나*, 생기*, 발생, 느끼*, 느껴, 들*, 사용, 복용, 드시*, 드세, 드십, 유지, 두*?, 두세요, 두십, 도움, 유발, 시키*, 취하*, 겪, 경험, 알*?, 생각, 시도, 필요, 실시, 놓, 넣, 싶, 일으키*
[modal]
must: 반드시, 꼭, -야 (하*|되*), 필요?, -야?; may: -도 (되*|좋|괜찮|무방), 수 있?, 가능?, 괜찮?
need: 필요, -도 (되*|좋|괜찮|무방)?
[chatter]
refusal: 언어 모델, (ai|인공지능) -로서, 번역 수 없; preamble: 다음 (번역|한국어 번역), 번역 :
[cue]
but: 하지만, 그러나
then: 다음, 그다음, 이후, 그 후, 후; apart: 간격; between: 사이
person: 귀하, 당신, 여러분, -세요, -십시오, 하세요, 하십시오; and: 및, -과, -와, 그리고, -랑; or range: 또는, 혹은, -나, -이나, -거나; range: -에서, -부터, 내지; any: 하나라도, 어느, 등; rank: 제; ranks: 번째, -째, 째, 차, -차
counting: 한, 두, 세, 네, 열, 반, 석, 넉, 쉰, 삼, 사, 오, 육, 칠, 구, 십, 백, 천; half-more: 반, 반으로; answers: 아니요, 아니오; denies-next: 안, 못; every: 매; every-after: 당, -마다, 마다, 간격, -당, 걸러; for-after: 동안, -간; in: 동안?; filler: 개; some: 몇, 여러, 며칠; am: am; pm: pm; oclock: 시; decade: 년대
leads-clock: 오전, 오후, 아침, 저녁, 밤, 새벽, 낮; month-after: 월; day-mark: 일; period: 주, 일, 월, 하루, 달, 년; either-way: 지나*, 안에, 내에, 내, -까지, 까지, -전, -후, 전, 후, -만, -보다, 제한, 더; follows-site: 우측; about: 정도, 가량, 쯤; counter: 개
change-to: -으로?, -로?, -까지?, 까지?; change-by: -씩?, -만큼?, 늘리*?, 줄이*?, 증량?, 감량?
bans: 금지?, 금지되?
[break]
break: -면, -으면, -고, -며, -면서, -지만, -는데, -므로, -니까, -도록, -더라도, -어서, -아서, -해서, -되, 경우, 때, 만약, 만일, 하지만, 그러나, 대신, -다가, 이며, 이고
[negation]
not: -되 -지 (않|못), -지 (마|마시*|마세|말*|말고|않|못), -지마, -지말, -지않, -지못, 마세요, 마십시오, 않, 안, 못, (-면|-으면|-서는|-해서|-어서|-아서) (안|안되*), 안되*, 없, 아니, 아닌, 아님, 아닙, 아니요, 아니오, 금지, 금지되, 금하*, 금물, 불가, 불가능, -지 (마|말*) 것,
  좋 -지 않?, 무?, 없던?, 힘 없?, 기운 없?, 의식 없?, 식욕 없?, 입맛 없?, 감각 없?, 걱정 -지 (마|마세|마시*|않)?, 주저 -지 (마|말*|마세|마시*)?, 망설이 -지 (마|말*|마세|마시*)?, 지체 없이?, 문제 없?, 빠짐없이?, 끊임없이?, 아니라?, 아니면?, 그렇 -지 않?, 말고?, 아닌?
without: 없이; avoid: 피하*, 삼가*, 자제, 멀리
[negative]
prevent: 예방, 방지, 막*?, 보호?; forbid: 금기, 금주, 금연; lack: 부족, 결핍, 상실, 잃, 소실, 떨어지*?; free: 무료; fail: 실패, 부전; refuse: 부인, 거부, 거절; away: 밖, 떨어지*?, 벗어나*; hardly: 거의, 드물*; instead: 대신, 말고?, 아니라?; except: 제외, 외에, 이외, 배제
regardless: 상관없, 관계없, 불구, -더라도?; unknown: 모르*, 모름, 불확실, 미상; unnecessary: 불필요; still: 여전히, 아직, 지속, 계속?; only: -만, 오직, 단지, -뿐, -에만, 전용, -밖에; unless: 한?, 않 한; until: -까지, 까지, 때 -까지; otherwise: 그렇 -지 않
trouble: 어렵*, 어려움, 곤란, 힘들*, 문제, 장애, 불편, 불량; same: 같은?, 동일; wrong: 잘못, 오류; unusual: 비정상, 이상한, 이상하*, 불규칙, 이상?
[limit]
cue/eve unit/day: 전날
at-most: 최대, 최고, 이하, 미만, 이내, -보다 (적|낮|작), 아래로, 밑으로, 많아야, 안에?, 내에?, 내?, -까지?, 까지?, 제한?, -만?, 전?, -보다?, 아래?, -보다 (느리*|짧), 보다 (적|낮|작|느리*), -보다 가볍*
at-least: 최소, 최소한, 적어도, 이상, 초과, 넘, 넘기*, -보다 (많|높|크*|길*|오래|무겁*|무거운), -보다?, 후?, 더?, 지나*?, 도달?, -보다 (빠르*|깊|넓|뜨겁*), 보다 (많|높|크*|길*|오래|무겁*|빠르*)
before: 전, 이전, -전?, 미리, 사전, 늦어도, 직전, 전날, 먼저?, -까지?, 까지?, 이내?, 안에?, 내에?, 내?, 앞서; after: 후, 이후, -후?, 뒤, 직후, 다음?, 나서, -고 나*?, 지나*?, -부터?, 부터?, 나중?, 만에?
before action/eat: 식전; after action/eat: 식후; after symptom/birth: 산후
[condition]
as-needed: 필요 (시|-시|때|경우|따라|-면|-으면), 필요시, 필요?; if: -면, -으면, 경우, 만약, 만일, 때?, 시?, -더라도?
now: 즉시, 바로, 곧바로, 당장, 즉각, 지체 없이, (최대한|가능 한|가능한) 빨리, 신속, 빨리?, 지금?, 긴급?; later: 나중
even-if: -더라도, -도?, 있든 없든
[question]
when: 언제?; where: 어디?; why: 왜?; who: 누구?; what: 무엇?, 무슨?; how: 어떻?; how-much: 얼마
`;

const MEASURES = `
[number]
0: 영?; 1: 한?, 하나?; 2: 두?, 둘, 양?; 3: 세?, 셋, 석?, 삼?; 2 count/1: 한두; 3 count/2: 두세; 4 count/3: 서너; 6 count/5: 대여섯; 4: 네?, 넷, 넉?, 사?; 5: 다섯, 오?; 6: 여섯, 육?; 7: 일곱, 칠?; 8: 여덟; 9: 아홉, 구?; 10: 열?; 20: 스무; 50: 쉰?
[scale]
10: 십?; 100: 백?; 1000: 천?; 10000: 만?; 1000000: 백만; 10000000: 천만; 100000000: 억?
[fraction]
0.5: 반?, 반으로?, 절반, 반쪽; 0.25: 4 분 1
[ordinal]
1: 첫, 첫날, 첫째, 첫 번째, 처음; 2: 둘째; 3: 셋째; 4: 넷째
[unit]
mg: 밀리그램; mcg: 마이크로그램; g: 그램; kg: 킬로그램, 킬로; lb: 파운드; ml: 밀리리터, 시시; l: 리터; oz: 온스; cup: 컵; glass: 잔?; tsp: 티스푼, 작은술, 찻숟가락, 작은 (술|숟가락|스푼); tbsp: 큰술, 테이블스푼, 큰 (술|숟가락|스푼), 밥숟가락; spoonful: 스푼, 숟가락
mm: 밀리미터; cm: 센티미터, 센티; m: 미터, m?; km: 킬로미터; inch: 인치; foot: 피트; mile: 마일; unit: 단위, 유닛, u?; percent: 퍼센트; degree: 도?, -도?; deg-c: 섭씨; deg-f: 화씨; second: 초?; minute: 분?; hour: 시간; day: 일?, 날?, 며칠?; week: 주?, 주일, 주간; month: 개월, 달?; year: 년?, 세?, 살?; times: 회?, 번?, 차례
day count/1: 하루?; day count/2: 이틀; day count/3: 사흘; day count/4: 나흘; day count/5: 닷새; day count/10: 열흘; day count/15: 보름; week count/1: 일주일; month count/1: 한달; times count/1: 한번?; times count/2: 두번; times count/3: 세번; times count/4: 네번
piece: 정?, 알?, 매?, 장?; tablet: 정제, 알약; capsule: 캡슐; drop: 방울; puff: 퍼프, 모금?; spray: 스프레이, 분무, 분사; patch: 패치; suppository: 좌약, 좌제; dose: 용량, 복용량, 회분, 투여량; packet: 포?, 봉지; vial: 바이알, 앰플; bottle: 병?, 젖병; injection: 주사?; pad: 패드, 생리대; m2: 제곱미터; quart: 쿼트; gallon: 갤런
day count/6: 엿새; day count/7: 이레; day count/8: 여드레; year count/1: 돌?
month count/6: 반년; week count/2: 이 주일, 이주일, 이 주?; week count/8: 팔 주; month count/2: 이 개월; month count/8: 팔 개월
[frequency]
1x24: 매일, 날마다, 일일, 매일 밤?; 1x48: 격일, 하루 걸러; 1x168: 매주; 1x336: 격주; 1x730: 매월, 매달; 1x8760: 매년; 1x1: 매시간; 3x24 action/eat: 매 (식사|끼)?, 매끼?, 식사 (때|) -마다?, 끼니 -마다?
[daypart]
morning: 아침, 오전, 새벽, 기상?; noon: 정오, 낮?; afternoon: 오후; evening: 저녁; night: 밤, 야간, 밤새, 매일 밤, 어젯밤; midnight: 자정; bedtime: 취침, 취침 (전|-전|시), (자기|잠자리 들*|잠들*|주무시*) 전, 잠자리; daytime: 낮, 주간?
[meal]
breakfast: 아침 (식사|밥), 조식, 아침?; lunch: 점심, 점심 식사; dinner: 저녁 (식사|밥), 석식, 저녁?
[weekday]
monday: 월요일, [월]; tuesday: 화요일, [화]; wednesday: 수요일, [수]; thursday: 목요일, [목]?; friday: 금요일, [금]; saturday: 토요일, [토]; sunday: 일요일, [일]?
[month]
6: 유월; 10: 시월
[day]
today: 오늘, 금일; tomorrow: 내일; yesterday: 어제, 어젯밤?; day-after-tomorrow: 모레; day-before-yesterday: 그저께
`;

const ACTIONS = `
[action]
stop: 중단, 중지, 멈추*, 끊, 그만, 보류, 멎, 쉬세요?; stop smoke: 금연; continue: 계속, 꾸준히, 지속?, 유지?, 그대로?; start: 시작, 개시; resume: 재개, 다시 (시작|복용), 다시?; finish: 완료, 끝, 마치*, 끝내*, 끝나*, 다?; skip: 거르*, 건너뛰*, 생략; forget: 잊, 빼먹, 놓치*, 빠뜨리*; remember: 기억, 생각나*; wait: 기다리*, 대기, 미루*, 연기?
increase: 늘리*, 증량, 증가, 올리*, 높이*, 상승, 늘*, 늘어나*, 오르*, 올라가*, 찌*?, 올려; decrease: 줄이*, 감량, 감소, 낮추*, 내리*, 저하, 줄*?, 줄어, 떨어지*?, 빠지*?, 제한?, 내려가*; double: 두 배?, 2 배?, 이중, 배로; halve: 절반, 반으로; repeat: 반복; limit: 제한; add: 추가, 더하*, 첨가; change: 교체, 바꾸*, 변경, 갈*?, 갈아, 변화, 교환
take: 복용?, 섭취, 드시*?, 드세?, 드십?, 먹?; use: 사용?, 이용?; give: 투여?, 투약?, 먹이*?, 주*?, 주세?; apply: 바르*, 도포, 붙이*, 부착, 대*?, 점안, 넣?, 찜질; inject: 주사, 주입, 맞?; insert: 삽입, 넣?; remove: 제거, 떼*, 빼*, 벗, 벗기*, 뽑, 풀*?; leave-on: 두세요?, 그대로 두*?, 두*?, 유지?; wear: 착용, 신*?, 신으, 끼*?, 입으, 쓰*?, 끼세요, 끼십시오
swallow: 삼키*; chew: 씹; crush: 부수*, 으깨*, 분쇄, 빻, 가루 내*; split: 쪼개*, 자르*, 나누*, 분할; dissolve: 녹, 녹이*, 용해; suck: 빨*?, 빨아; spit: 뱉; gargle: 가글; rinse: 헹구*; inhale: 흡입, 들이마시*, 들이쉬*; exhale: 내쉬*; breathe: 호흡, 숨, 숨 쉬*, 호흡기; hold-breath: 숨 (참|멈추*)
eat: 먹, 식사, 음식, 식품, 음식물, 끼니, 간식, 드시*?, 드세?, 드십?, 섭취?, 수유?, 매 식사; drink: 마시*, 음료, 드시*?, 드세?, 드십?, 섭취?; drink food/alcohol: 음주; fast: 금식, 공복, 빈속, 식간; shake: 흔들*; mix: 섞, 혼합, 희석, 타*?
measure: 측정, 재*?, 재세, 재십, 확인, 점검, 관찰, 모니터링, 체크, 살피*, 살펴; weigh: 체중, 몸무게, 무게; wash: 씻, 세척, 닦, 청결, 깨끗, 세정; bathe: 목욕, 욕조, 입욕; shower: 샤워; soak: 담그*, 적시*; swim: 수영; brush: 양치, 칫솔; shave: 면도; scratch: 긁
cover: 덮, 감싸*, 가리*, 씌우*, 감?; uncover: 노출, (빛|햇빛|햇볕) -이 드는; open: 열어, 열고, 여세, 여십, 개봉, 벌리*, 뜨*?; close: 닫, 밀봉, 잠그*, 막히*?; tighten: 조이*, 꽉; loosen: 느슨, 헐렁; press: 누르*, 압박, 압력, 짜*?; push: 밀*; pull: 당기*; hold: 잡?; release: 놓?; touch: 만지*, 닿, 접촉, 건드리*; massage: 마사지, 문지르*, 비비*; turn-on: 켜*, 트세요, 틀어; turn-off: 끄*; connect: 연결; disconnect: 분리
bend: 구부리*, 굽히*, 숙이*, 젖히*, 기울이*; straighten: 펴*, 곧게, 스트레칭; lift: 들*?, 들어 올리*; twist: 비틀*, 돌리*, 꼬이*; cross: 꼬*; move: 움직이*, 움직임, 이동; kneel: 꿇; sit: 앉, 똑바로?; stand: 서 있, 일어서*, 일어나*; lie: 눕*, 눕히*; walk: 걷, 걸으, 걸어, 걸을, 산책, 보행; run: 달리*, 뛰*; climb: 오르*?; exercise: 운동, 활동; rest: 휴식, 쉬*, 안정
sleep: 자*?, 잠, 수면, 주무시*, 재우*, 잠들*; wake: 깨*, 깨우*, 깨어나*; drive: 운전, 운전대; operate: 조작?, 작동?; work: 직장, 근무, 업무, 출근, 일하*; travel: 여행, 비행기; smoke: 흡연, 담배, 피우*?
call: 전화, 연락, 부르*, 신고; tell: 알리*, 말하*, 말씀, 보고?, 상의, 이야기; ask: 문의, 물어, 질문, 상담, 요청; return: 돌아오*, 돌아가*, 복귀, 재방문; bring: 가져, 지참, 데려, 가지고; schedule: 일정, 예정; cancel: 취소; seek: 방문, 찾, 내원, 진료; attend: 참석; tend: 돌보*; read: 읽; write: 기록, 적으, 적어, 작성; sign: 서명
store: 보관, 저장; discard: 버리*, 폐기; share: 공유, 나눠; refill: 리필, 채우*; empty: 비우*; refrigerate: 냉장, 냉장고; freeze: 냉동, 얼리*; thaw: 해동; boil: 끓, 끓는; breastfeed: 모유, 모유 수유, 수유, 젖?; urinate: 소변, 배뇨, 오줌, 요로; prescribe: 처방; allow: 허락, 허용, 승인, 허가, 문제 없?; recommend: 권장, 권고, 지시, 지침, 조언
improve: 호전, 나아지*, 좋아지*, 개선, 완화, 회복, 낫, 나을, 나은, 아물*, 치유; worsen: 악화, 심해지*, 나빠지*, 더 심하*; go-away: 사라지*, 없어지*, 가라앉; admit: 입원; discharge: 퇴원
point: 향하*; shield: 보호, 차광; roll: 굴리*; pat: 두드리*
cause: 유발, 일으키*
[state]
alternate: 번갈아, 교대로; partly: 부분적; cloudy: 탁한, 혼탁; sometimes: 가끔, 때때로
besides: 추가로, 더하여, 외에도; including: 포함; on-side: 옆으로 (눕*|눕히*); undiluted: 원액; rescue: 구조?, 응급?; maintenance: 유지 요법, 유지?
in-reach: 손 닿
high: 높, 높게, 위로?, 위에?; low: 낮으, 낮은, 낮아, 낮을, 낮게, 낮습, 아래로?; more: 더, 많, 여분, 충분히?; less: 덜, 적게, 적은; hot: 핫팩, 온수, 뜨겁*, 온열, 열기, 열감, 온찜질, 덥*; warm: 따뜻, 미지근, 미온; cold: 차갑*, 찬, 얼음, 시원, 서늘, 냉찜질, 냉; room-temperature: 실온, 상온; wet: 젖, 축축, 습기, 촉촉, 물기; dry: 건조, 마르*, 말리*
whole: 통째, 그대로?; full: 가득, 전부?; fast-paced: 빠르*, 빨리, 급격; slow: 천천히, 느리*, 서서히, 점차; heavy: 무겁*, 격렬, 과격, 무리, 과다?, 많?; light: 가볍*, 부드럽*, 살살; severe: 심하*, 심각, 극심, 중증, 격심; mild: 경미, 경증, 가볍*?; positive: 양성; negative-result: 음성
normal: 정상, 평소, 일반, 보통, 흔하*, 정기, 규칙; benign: 양성?; malignant: 악성; safe: 안전; dangerous: 위험, 해롭*, 유해; always: 항상, 언제나, 늘?, 내내; alone: 혼자; accompanied: 동반?, 동행; sudden: 갑자기, 갑작스; new: 새, 새로; old: 오래된, 기존, 낡; deep: 깊; shallow: 얕
long-acting: 지속형, 서방, 지속성, 장시간; short-acting: 속효, 초속효; together: 함께, 동시, 같이?; separately: 따로, 별도; face-up: 등 대*, (바로|똑바로|반듯이) (눕*|눕히*); face-down: 엎드리*, 엎어; soft: 연한, 부드럽*?; solid: 고형; clear: 맑, 투명; thick: 진한, 두껍*; raw: 날것, 덜 익, 생?; cooked: 익히*, 조리; large: 큰, 크*; small: 작은, 소량; long: 긴, 오래, 장기; short: 짧; acute: 급성; chronic: 만성
red: 빨갛, 빨간, 빨개, 붉, 발적, 충혈, 홍반, 선홍; black: 검은, 검정, 검게, 흑색, 까만, 짙은; yellow: 노란, 노랗, 노래지*, 황색, 누런; green: 녹색, 초록; blue: 파란, 파랗, 푸른, 파래지*, 청색, 푸르*; white: 흰, 하얀, 백색; pink: 분홍; brown: 갈색; orange: 주황; purple: 보라; pale: 창백; likely: 가능성 (높|크*); unlikely: 가능성 (낮으|낮은|낮습|낮아|낮다|적|희박)
upward: 위로?, 위쪽으로; downward: 아래로?, 아래쪽으로; clockwise: 시계 방향; counterclockwise: 반시계 방향, 시계 반대 방향
odd-days: 홀수; even-days: 짝수
`;

const BODY = `
[side]
left: 왼, 왼쪽, 좌측, 왼편; right: 오른쪽, 우측, 오른편; both: 양쪽, 양측, 양?, 각?, 두?, 모두?; upper: 위쪽, 상부; lower-part: 아래쪽, 하부; front: 앞쪽, 앞?, 앞으로?, 앞에서?; rear: 뒤쪽, 뒤로, 뒤에서?; inner: 안쪽, 내부; outer: 바깥, 외부
left site/hand: 왼손; right site/hand: 오른손; left site/foot: 왼발; right site/foot: 오른발; left site/arm: 왼팔; right site/arm: 오른팔; left site/eye: 좌안, 왼눈; right site/eye: 우안, 오른눈; right: 오른; both site/eye: 양안; affected: 아픈?, 다친?, 환측; sound: 건강한?, 건측
same-side: 같은?; other-side: 반대쪽, 반대편, 다른?
[site]
subcutaneous action/inject: 피하 (주사|주입)
oral: 경구, 입으로, 내복; mouth: 입, 입안, 구강; sublingual: 혀 (밑|아래), 설하; on-tongue: 혀 위; tongue: 혀; cheek: 뺨, 볼?; lip: 입술; gum: 잇몸; tooth: 치아, 이빨, 이?; jaw: 턱; throat: 목구멍, 인후, 목?; subcutaneous: 피하 (지방|투여), 피하에, 피하로, 피부 (아래|밑), 피부 바로 (아래|밑); skin: 피부, 외용, 국소?
vein: 정맥; muscle: 근육; artery: 동맥; rectum: 항문, 직장?; vagina: 질; eye: 눈, 안구, 안약, 점안액; eyelid: 눈꺼풀; ear: 귀, 고막; nose: 코, 콧구멍, 비강; sinus: 부비동; head: 머리; scalp: 두피; hair: 머리카락, 모발; forehead: 이마; face: 얼굴, 안면; brain: 뇌; neck: 목
shoulder: 어깨; arm: 팔, 위팔, 상완; forearm: 팔뚝; armpit: 겨드랑이; elbow: 팔꿈치; wrist: 손목; hand: 손, 손바닥; finger: 손가락, 손끝; thumb: 엄지; nail: 손톱, 발톱; chest: 가슴, 흉부; breast: 유방, 유두; rib: 갈비뼈; heart: 심장; lung: 폐; back: 허리, 등?; spine: 척추
abdomen: 복부, 배, 아랫배, 하복부; stomach: 위장, 위?, 속?; navel: 배꼽, 탯줄; liver: 간; kidney: 신장, 콩팥; bladder: 방광; gallbladder: 담낭; bowel: 대장, 장?; pancreas: 췌장; spleen: 비장; appendix: 맹장; thyroid: 갑상선, 갑상샘; prostate: 전립선; uterus: 자궁; cervix: 자궁 경부, 자궁경부; ovary: 난소; testicle: 고환; penis: 음경; groin: 사타구니, 서혜부
pelvis: 골반; hip: 고관절, 엉덩이?; buttock: 엉덩이, 둔부; leg: 다리; thigh: 허벅지, 대퇴; knee: 무릎; calf: 종아리; shin: 정강이; ankle: 발목; foot: 발, 발바닥; heel: 뒤꿈치, 발뒤꿈치; toe: 발가락; bone: 뼈; joint: 관절; nerve: 신경; tonsil: 편도; tube: 급식관, 영양관, 위루관, 콧줄, 튜브, 관?; esophagus: 식도; airway: 기도; tendon: 힘줄; ligament: 인대; retina: 망막; cornea: 각막; placenta: 태반; urethra: 요도
collarbone: 쇄골, 빗장뼈; skull: 두개골; breastbone: 흉골; tailbone: 꼬리뼈; ureter: 요관
aorta: 대동맥; marrow: 골수; lymph-node: 림프절, 임파선; adrenal: 부신; diaphragm: 횡격막
[symptom]
fever action/go-away: 열 (내리*|떨어지*), 해열
pain: 통증, 아프*, -통, 쑤시*, 불편감, 불쾌감, 몸살; pain site/head: 두통; pain site/chest: 흉통; pain site/abdomen: 복통; pain site/tooth: 치통; pain site/back: 요통; migraine: 편두통; cramp: 경련?, 쥐; burning: 화끈, 작열감, 화상, 따갑*, 타는; heartburn: 속쓰림, 속 쓰리*, 역류, 소화 불량; tightness: 답답, 압박감, 조임
fever: 열, 발열, 미열, 체온?; fever state/high: 고열; chills: 오한; sweat: 땀, 식은땀, 발한; cough: 기침; phlegm: 가래, 점액; wheeze: 쌕쌕, 천명; sneeze: 재채기; congestion: 코막힘, 코 막히*; runny-nose: 콧물
breathless: 호흡 (곤란|어렵*|힘들*), 숨 (차*|가쁘*|막히*), 숨 쉬* (어렵*|힘들*), 숨참, 숨가쁨; choke: 질식, 사레; nausea: 메스꺼, 메스껍, 구역, 구역질, 오심, 울렁; vomit: 구토, 토하*; diarrhea: 설사; constipation: 변비; stool: 대변, 변, 배변; stool bleed: 혈변; stool state/black: 흑변, 흑색변; action/urinate bleed: 혈뇨; gas: 가스, 팽만, 더부룩
appetite: 식욕, 배고프*, 입맛; thirst: 갈증, 목 마르*; dehydration: 탈수; dizzy: 어지럽*, 어지럼, 현기증; faint: 실신, 기절, 의식 (잃|소실|상실), 정신 잃, 의식?; drowsy: 졸음, 졸리*; tired: 피로, 피곤; weak: 쇠약, 무력, 약화, 약해지*, 힘 빠지*, 허약, 기운?, 힘?; confusion: 혼란, 혼동, 착란, 혼미, 혼돈; insomnia: 불면
numb: 무감각, 저리*, 감각?, 마비?; tingle: 따끔, 저리*?, 얼얼; tremor: 떨림, 떨리*; seizure: 발작, 경련, 간질, 뇌전증; paralysis: 마비; slurred: 어눌, 발음; droop: 처지*; stiff: 뻣뻣, 경직; rash: 발진; hives: 두드러기; itch: 가렵*, 소양; swell: 붓, 부기, 부종, 부어, 부으, 부은, 부었, 부을, 부음; inflammation: 염증, -염
bruise: 멍; blister: 물집, 수포; lump: 덩어리, 혹?, 멍울; ulcer: 궤양, 욕창; pus: 고름; drainage: 분비물, 진물, 삼출물, 새*?, 배액?; bleed: 출혈, 피, 혈액, -혈?; bleed site/nose: 코피; clot: 혈전, 핏덩, 색전; odor: 냄새, 악취, 후각; taste: 맛, 미각; vision: 시력, 시야; blurry: 흐리*, 흐릿, 침침; hearing: 청력; ringing: 이명
palpitation: 두근, 심박, 맥박, 박동, 심계항진; blood-pressure: 혈압; blood-pressure state/high: 고혈압; blood-pressure state/low: 저혈압; sugar: 혈당, 설탕, 당분, 포도당, 당?; sugar state/low: 저혈당; sugar state/high: 고혈당; cholesterol: 콜레스테롤; jaundice: 황달; allergy: 알레르기, 알러지, 아나필락시스; reaction: 반응; side-effect: 부작용; infection: 감염, 전염
overdose: 과다 (복용|투여), 과량; poisoning: 중독, 독성, 독극물; anxiety: 불안, 긴장; depression: 우울, 슬프*; suicide: 자살; hallucination: 환각; irritable: 보채*, 짜증, 자극, 과민; cry: 울*?, 울음; mood: 기분; pregnant: 임신, 임산부, 임부; period: 생리, 월경; contraction: 진통, 수축; birth: 출산, 분만, 출생, 생후?; miscarriage: 유산; abortion: 낙태
fall: 넘어지*, 낙상; fracture: 골절, 부러지*; sprain: 염좌, 삐*; injury: 자해, 부상, 다치*, 손상, 외상; wound: 상처, 절개, 수술 부위; heart-attack: 심장 마비, 심근 경색, 심근경색, 심장 발작; stroke: 뇌졸중, 중풍; heart-failure: 심부전; site/kidney negative/fail: 신부전; diabetes: 당뇨, 당뇨병; asthma: 천식; pneumonia: 폐렴; flu: 독감, 인플루엔자; head-cold: 감기
hypothyroidism: (갑상선|갑상샘) (기능|) (저하|저하증); hyperthyroidism: (갑상선|갑상샘) (기능|) (항진|항진증); hypothermia: 저체온; arrhythmia: 부정맥, 심방세동; angina: 협심증; tuberculosis: 결핵; hepatitis: 간염; hiv: 에이즈, hiv; bronchitis: 기관지염; copd: 폐기종, copd; glaucoma: 녹내장; cataract: 백내장; osteoporosis: 골다공증; dementia: 치매; eczema: 습진
hemorrhoid: 치질; hernia: 탈장; obesity: 비만, 과체중; meningitis: 수막염, 뇌수막염; appendicitis: 맹장염, 충수염; tetanus: 파상풍; pertussis: 백일해; malaria: 말라리아; sepsis: 패혈증; leukemia: 백혈병; concussion: 뇌진탕; preeclampsia: 전자간증, 임신중독증; hiccup: 딸꾹질; snore: 코골이; cancer: 암, -암, 종양; anemia: 빈혈; arthritis: 관절염; gout: 통풍?
measles: 홍역; rubella: 풍진; chickenpox: 수두; smallpox: 천연두; shingles: 대상포진; mumps: 볼거리; stone: 결석; disease: 아프*?, 질병, 질환, 병?, -병?; symptom: 증상, 징후, 증세; death: 사망, 죽음, 치명; cyst: 낭종, 물혹; abscess: 농양; polyp: 용종, 폴립; aneurysm: 동맥류; pancreatitis: 췌장염; gastritis: 위염; cirrhosis: 간경변, 간경화; psoriasis: 건선; lupus: 루푸스; parkinson: 파킨슨; schizophrenia: 조현병; autism: 자폐; scoliosis: 측만증; lymphoma: 림프종
melanoma: 흑색종; endometriosis: 자궁내막증; gangrene: 괴저; scabies: 옴; lice: 머릿니; syphilis: 매독; gonorrhea: 임질; chlamydia: 클라미디아; rabies: 광견병; polio: 소아마비; cholera: 콜레라; dengue: 뎅기; acne: 여드름; dislocation: 탈구; incontinence: 실금, 요실금; stone site/gallbladder: 담석
hoarse: 쉰 목소리; drool: 침 흘리*; pale: 창백; nightmare: 악몽; scar: 흉터
wart: 사마귀; herpes: 헤르페스; thrush: 아구창, 칸디다; conjunctivitis: 결막염; varicose: 정맥류
fibroid: 근종; apnea: 무호흡; sciatica: 좌골 신경통; menopause: 폐경, 갱년기; diverticulitis: 게실염
`;

const THINGS = `
[remedy]
antibiotic: 항생제; antiviral: 항바이러스; antifungal: 항진균; anticoagulant: 항응고, 혈액 (희석|응고 방지); painkiller: 진통제; opioid: 마약성, 오피오이드, 아편; anti-inflammatory: 소염, 항염증, 비스테로이드; steroid: 스테로이드; antihistamine: 항히스타민; antacid: 제산제; laxative: 완하제, 변비약, 하제; stool-softener: (대변|변) (연화제|완화제); diuretic: 이뇨제
antidepressant: 항우울제; sedative: 진정제, 수면제, 안정제; contraceptive: 피임; vaccine: 백신, 접종, 예방 (접종|주사); decongestant: 충혈 완화제; beta-blocker: 베타 차단제; muscle-relaxant: 근이완제, 근육 이완제; anesthesia: 마취; chemotherapy: 항암, 화학 요법; antidiarrheal: 지사제; anticonvulsant: 항경련제
[substance]
potassium: 칼륨, 포타슘; sodium: 나트륨; calcium: 칼슘; magnesium: 마그네슘; iron: 철분; zinc: 아연; oxygen: 산소; iodine: 요오드; latex: 라텍스; caffeine: 카페인; salt: 소금, 염분, 짠, 저염; vitamin: 비타민; vitamin-c: 비타민 c; vitamin-d: 비타민 d; vitamin-k: 비타민 k
[drug]
fluoxetine: 플루옥세틴; paroxetine: 파록세틴; clopidogrel: 클로피도그렐; carvedilol: 카르베딜롤, 카베딜롤; pregabalin: 프레가발린; omeprazole: 오메프라졸; doxazosin: 독사조신; methimazole: 메티마졸; timolol: 티몰롤; sotalol: 소타롤; glucagon: 글루카곤
valacyclovir: 발라시클로버; acyclovir: 아시클로버; colchicine: 콜히친; tiotropium: 티오트로피움; mupirocin: 무피로신
insulin: 인슐린; aspirin: 아스피린; warfarin: 와파린, 쿠마딘; acetaminophen: 아세트아미노펜, 타이레놀, 파라세타몰; ibuprofen: 이부프로펜, 애드빌, 부루펜; metformin: 메트포르민, 메트포민; morphine: 모르핀, 몰핀; codeine: 코데인; heparin: 헤파린; penicillin: 페니실린; digoxin: 디곡신; lithium: 리튬; folic: 엽산; amoxicillin: 아목시실린
albuterol: 알부테롤, 살부타몰, 벤토린; furosemide: 푸로세미드, 푸로세마이드, 라식스; prednisone: 프레드니손; prednisolone: 프레드니솔론; lisinopril: 리시노프릴; losartan: 로사르탄, 로자탄; naproxen: 나프록센; oxycodone: 옥시코돈; tramadol: 트라마돌; gabapentin: 가바펜틴; amlodipine: 암로디핀; glipizide: 글리피지드; glargine: 글라진, 글라르긴, 란투스; nicotine: 니코틴; hydralazine: 히드랄라진, 하이드랄라진; hydroxyzine: 히드록시진, 하이드록시진; clonidine: 클로니딘; atenolol: 아테놀롤; clonazepam: 클로나제팜; percocet: 퍼코셋
[food]
alcohol: 술, 알코올, 주류, 금주; beer: 맥주; wine: 와인, 포도주; water: 물, 온수, 냉수, 찬물; juice: 주스, 즙; milk: 우유, 유제품; formula: 분유; coffee: 커피; tea: 녹차, 홍차, 차?; soda: 탄산; grapefruit: 자몽; fruit: 과일; vegetable: 채소, 야채; meat: 고기, 육류; egg: 달걀, 계란; peanut: 땅콩; nut: 견과; shellfish: 조개, 해산물, 갑각류, 새우; fish: 생선, 참치
fat: 지방, 기름; fiber: 섬유, 식이섬유; spicy: 맵*; fried: 튀기*, 튀김; butter: 버터; cheese: 치즈; yogurt: 요구르트, 요거트; honey: 꿀; candy: 사탕; chocolate: 초콜릿; bread: 빵, 토스트, 크래커; rice: 쌀, 밥?; cereal: 곡물, 시리얼; wheat: 밀가루, 글루텐; soy: 대두, 두유; bean: 콩; chicken: 닭, 닭고기; pork: 돼지고기; beef: 소고기, 쇠고기
banana: 바나나; apple: 사과; citrus: 오렌지, 레몬, 귤; grape: 포도; potato: 감자; tomato: 토마토; spinach: 시금치; corn: 옥수수, 팝콘; soup: 수프, 국물, 국?; protein: 단백질; carbohydrate: 탄수화물
[thing]
medicine: 약, 약물, 의약품, 약품, -약; supplement: 보충제, 영양제; cream: 크림, 로션; ointment: 연고; gel: 젤; syrup: 시럽; liquid: 수분, 액체, 물약, 유동식, 수액; powder: 가루, 분말; solution: 용액, 식염수; inhaler: 흡입기, 흡입제; nebulizer: 네뷸라이저, 분무기; spacer: 스페이서; syringe: 주사기; needle: 바늘, 주삿바늘; pen: 펜; dropper: 스포이트
bandage: 붕대, 드레싱, 거즈, 반창고, 밴드; stitch: 실밥, 봉합; staple: 스테이플; tape: 테이프; cast: 깁스, 석고; splint: 부목, 보조기; sling: 팔걸이, 슬링; crutch: 목발; walker: 보행기, 워커; cane: 지팡이; wheelchair: 휠체어; catheter: 카테터, 도뇨관, 소변줄; pacemaker: 박동기, 심박조율기; stocking: 스타킹, 양말; shoe: 신발; mask: 마스크; glove: 장갑; diet: 식단, 식이; soap: 비누; drain: 배액관?
doctor: 의사, 주치의, 의료진, 전문의, 담당의, 의료 (서비스|) 제공자, 소아과; surgeon: 외과의, 외과 의사, 집도의; nurse: 간호사; pharmacist: 약사, 약국; dentist: 치과, 치과 의사; hospital: 병원; clinic: 클리닉, 진료소, 진료실, 의원, 외래; emergency: 응급, 응급실; ambulance: 구급차; appointment: 예약, 추적, 후속, 검진; surgery: 수술, 시술; therapy: 치료, 요법
test: 검사, 혈액 검사, 검체, 채혈; x-ray: 엑스레이, x 선; scan: 초음파, 스캔, ct, mri; biopsy: 생검, 조직 검사; colonoscopy: 대장 내시경; dialysis: 투석; result: 결과; level: 수치; temperature: 체온, 온도; thermometer: 체온계; baby: 아기, 신생아, 영아, 태아; child: 아이, 어린이, 자녀, 소아, 아동, 유아; adult: 성인, 어른; mother: 산모, 어머니, 엄마; father: 아버지; family: 가족; partner: 배우자, 파트너; pet: 반려동물
sex: 성관계, 성생활; condom: 콘돔; tampon: 탐폰; diaper: 기저귀; sun: 햇빛, 햇볕, 직사광선, 자외선; sunscreen: 자외선 차단제, 선크림; machinery: 기계, 장비, 중장비; car: 자동차, 차량; stairs: 계단; bed: 침대; pillow: 베개; home: 집, 가정, 자택; school: 학교; label: 라벨; contact-lens: 렌즈, 콘택트렌즈; glasses: 안경; jewelry: 장신구; makeup: 화장; clothes: 옷; over-the-counter: 일반 의약품, 처방전 없이; expired: 유효 기간, 유통 기한, 만료
hearing-aid: 보청기; dentures: 틀니, 의치
midwife: 조산사; inr: inr
[word]
works: 기능; side: 쪽, 옆; leftover: 남은; correct: 올바, 정확, 적절; area: 부위, 지역, 주변, 장소; amount: 양?; next: 다음; last: 마지막, 지난; important: 중요; risk: 위험?; care: 관리, 주의; list: 목록; number: 번호; people: 사람; patient: 환자; life: 생명, 생활; air: 공기; towel: 수건, 천?; container: 용기, 상자; body: 몸, 신체, 전신; health: 건강, 의료, 보건
thin: 얇; pack: 팩; object: 물건, 물체; size: 크기; color: 색, 색깔; type: 종류, 유형; plan: 계획; goal: 목표; reason: 이유, 원인; effect: 효과, 영향; history: 병력; information: 정보; answer: 답변; explain: 설명; follow: 따르*, 지키*, 준수; buy: 구입; arrive: 도착; live: 거주; choose: 선택, 결정; prepare: 준비; contain: 함유; radiate: 퍼지*, 번지*; soon: 일찍; worry: 걱정; careful: 조심; enough: 충분; often: 자주
recent: 최근; completely: 완전, 전체; firm: 단단; easy: 쉽*; good: 좋; dirty: 더럽*, 더러워; sterile: 멸균, 소독; bathroom: 화장실, 변기; floor: 바닥; chair: 의자; lid: 뚜껑; cotton: 면봉; name: 이름; age: 나이, 연령; man: 남성; woman: 여성; friend: 친구, 보호자; scab: 딱지, 흉터; germ: 세균?; virus: 바이러스; bacteria: 박테리아, 세균; balance: 균형; moment: 시각, 기간; weekend: 주말; workday: 평일, 주중
spoon: 숟가락?, 스푼?; lamp: 빛
directly: 직접, 맨살
`;

export const LISTS = [FUNCTION_WORDS, NUMERALS, MEASURES, ACTIONS, BODY, THINGS];
