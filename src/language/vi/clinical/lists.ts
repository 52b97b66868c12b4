// Vietnamese. The notation is in clinical/reading/phrases.ts. A word of several syllables is a phrase.
const FUNCTION_WORDS = `
[function]
function: là, của, các, những, này, đó, ấy, kia, nó, họ, đã, đang, sẽ, vừa, rất, quá?, cũng, đều, thì, mà, với, về, từ, bằng, theo, như, ở, tại, ra, lên, xuống, lại, đi, đến?, được, bị, hãy, xin, nhé, ạ, sự, việc, cái, chiếc, con?, điều, gì, nào, ai, đây, vậy, thế, nữa, rồi, do, bởi, nên?, để, khoảng, chừng, tất cả, mọi, nhiều?, một (số|vài|chút|ít|cách|trong), khác, bất (kỳ|cứ), chẳng hạn, ví dụ, bao gồm,
  tuy nhiên, do đó, vì vậy, ngoài ra, đối với, liên quan, cách?, tình trạng, trường hợp, hiện (tại|nay), bây giờ, có lẽ, đôi khi, (mỗi|từng) lần, lần (này|tới|sau|nữa), một lần nữa, cùng, qua, trên, dưới, phía, loại, cơn, chứng, tự, bản thân, hầu hết, đặc biệt, trước đây, sau đây, như sau, dưới đây, vô cùng, không những, không chỉ, hàng không, không gian, cả, thật, thực sự, hay không, tháng tuổi?
[light]
light: có, làm, cho, dùng, sử dụng, cần, phải, nên, có thể, muốn, thấy, cảm thấy, cảm giác, nhận thấy, xuất hiện, xảy ra, gây, khiến, giúp, giữ, đặt, đảm bảo, cố gắng, trở nên, gặp, mắc, biết, nghĩ, xem, thực hiện, tiến hành, nhận, lấy, đưa, uống, dẫn đến, cung cấp
[modal]
must: phải, cần phải, bắt buộc, nhất định, cần?, nên?, đảm bảo?, nhớ?, hãy?; may: có thể, được phép, được?, có lẽ?
need: không cần, cần?, cần thiết, khỏi phải, không phải?, không bắt buộc
[chatter]
refusal: mô hình ngôn ngữ, tôi không thể (dịch|giúp|hỗ trợ); preamble: (đây|dưới đây|sau đây) là bản dịch, bản dịch :
[cue]
but: nhưng
then: sau đó, rồi, tiếp theo; apart: cách nhau, cách; between: giữa
person: quý vị, bạn, anh, chị, ông, bà, em, tôi, chúng tôi, chúng ta, mình, vui lòng, hãy; article: một; and: và, lẻ, linh, cùng với; or range: hoặc, hay; range: đến, tới; any: bất (kỳ|cứ), một trong; rank: thứ; counting: một, năm, chín, ba, nửa, tư, lăm, mốt; half-more: rưỡi; answers: không; asks: không, chưa
every: mỗi, cứ, cách, cứ (mỗi|sau|cách), cách nhau, sau mỗi, cách mỗi, hàng, hằng, mọi; for: trong, suốt, trong suốt, liên tục, đủ; in: trong, trong vòng; hour-of: lúc, vào lúc, vào; at: lúc, vào lúc; clock-hour: giờ, h; month-before: tháng, thg; filler: cái, đầy; some: vài, mấy; point: phẩy, chấm; am: am, sa; pm: pm, ch; title: bs, ts; decade: thập niên
vague: trong vòng, đến, tới; either-way: trước, sau, chỉ, giới hạn, đạt, đủ, từ; follows-site: phải, trái; period: ngày, tuần; withholds: hoãn; about: khoảng, chừng, tầm; ceased: không còn
minus: kém
on: ngày?
change-to: lên?, xuống?, còn?, đến?, tới?, thành?; change-by: thêm?, bớt?, đi?
hence: trong?, nữa?, kể từ?; ago: cách đây?
bans: cấm?
since: từ?
[break]
break: nếu, khi, trong khi, vì, bởi vì, nhưng, mặc dù, dù, trừ khi, cho (đến|tới) khi, đến khi, sau đó, ngay cả khi, kể cả khi, thay vì, nếu không thì, miễn là, rồi?
[negation]
not: không, đừng, chớ, chưa, chẳng, không (được|nên|thể|phải|bao giờ|cần|còn|hề), chưa (từng|bao giờ), cấm, tuyệt đối không, (hoặc|hay) (không|chưa)?, đừng (lo|ngần ngại|ngại)?, không sao?, không (ngừng|dứt|đều|rõ|đủ|ổn|khỏe|yên|tốt|bình thường|thường|may|chắc|đáng kể|kiểm soát|bắt buộc)?, nếu không (_|thì)?, phi?, vô?, bất?, khỏi phải?
avoid: tránh, tránh xa, kiêng, kiêng cữ, cữ?
[negative]
away: (xa|ngoài|tránh xa|khỏi) tầm (tay|với)
prevent: ngăn, ngăn (ngừa|chặn), phòng (ngừa|tránh), ngừa, phòng?, bảo vệ?, để tránh, để khỏi; forbid: chống chỉ định, nghiêm cấm; lack: thiếu, mất, hết?, không đủ; free: miễn phí, miễn; fail: thất bại, suy; refuse: từ chối, bỏ?; away: xa, ngoài tầm, khỏi?; hardly: hiếm, ít khi, hầu như; instead: thay vì, thay vào đó; except: trừ, ngoại trừ, loại trừ
regardless: bất kể, dù?, no hay đói, cùng hoặc không cùng; unknown: không rõ, không chắc; still: vẫn, còn, dai dẳng, kéo dài?, liên tục?, không (ngừng|dứt); only: chỉ, duy nhất, mới?, thôi?; unless: trừ khi; until: cho (đến|tới), cho (đến|tới) khi, đến khi; otherwise: nếu không (_|thì); trouble: khó, khó khăn, vấn đề, kém, rối loạn; same: giống, như cũ, cùng?; wrong: sai, nhầm; unusual: bất thường, lạ, khác thường, không (đều|bình thường)
lack action/urinate: bí tiểu
[limit]
before cue/eve unit/day: hôm trước ngày
at-most: tối đa, nhiều nhất, cao nhất, (ít|thấp|nhỏ|nhẹ) hơn, trở xuống, lên (đến|tới), dưới?, chưa (đầy|đến|tới), trong vòng?, giới hạn?, hạn chế?, chỉ?, trước?, đến?, tới?, (chậm|ngắn) hơn
at-least: ít nhất, tối thiểu, (nhiều|cao|lớn|nặng|lâu) hơn, vượt, vượt quá, trở lên, quá?, hơn?, trên?, đủ?, đạt?, sau?, từ?, (nhanh|nóng|rộng|sâu|dài) hơn
before: trước, trước khi, trước đó, (chậm|muộn|trễ) nhất, trong vòng?, cho (đến|tới)?, cho (đến|tới) khi?, sớm?, cách đây?, tiền?; after: sau, sau khi, sau đó?, xong?, kể từ?, từ?, hậu?, rồi?, tiếp theo?, nữa?, khi?
after action/eat: ăn xong
[condition]
as-needed: (khi|nếu|lúc|theo) (cần|cần thiết|thấy cần|nhu cầu), khi nào cần, (khi|nếu) (quý vị|bạn) cần, cần?; if: nếu, trong trường hợp, (ngay|kể) cả khi, khi?, trừ khi?, miễn là?
now: ngay, ngay lập tức, lập tức, càng sớm càng tốt, tức thì, khẩn cấp?, gấp?, bây giờ?; later: sau này, để sau
even-if: (ngay|kể) cả khi, dù, mặc dù
[question]
when: khi nào?, bao giờ?; where: ở đâu?; why: tại sao?; how: thế nào?; how-much: bao nhiêu; how-long: bao lâu
[loan]
loan: virus, vitamin, gel, email, web, internet, insulin, protein, cholesterol, test, video, online, an, to, do, so, am, in, than, can, may, my, no, on, tan, ban, tin, hang, them, the, go, gas, oxy, soda, latex, glucose, gluten, steroid, stent, tampon, vaccine, calcium, sodium, caffeine, opioid, statin, inch, pound, ounce, feet, foot, mile, gallon, cotton, nylon, inches, quart
`;

const MEASURES = `
[number]
1: một?, mốt?; 2: hai, cả hai?, đôi?; 3: ba; 4: bốn, tư?; 5: năm?, lăm; 6: sáu; 7: bảy, bẩy; 8: tám; 9: chín?
[scale]
10: mười, mươi, chục, hàng chục?; 100: trăm, hàng trăm?; 1000: nghìn, ngàn, hàng (nghìn|ngàn)?; 1000000: triệu, hàng triệu?; 1000000000: tỷ?
[fraction]
0.5: nửa, một nửa, rưỡi, phân nửa; 0.25: một phần tư; 0.75: ba phần tư; 0.333333333333: một phần ba; 0.666666666667: hai phần ba
[ordinal]
1: đầu tiên, thứ nhất, đầu?
[unit]
mg: miligam, miligram, mi li gam; mcg: microgam, microgram, mi crô gam, mi cro gam; g: gam, gram; kg: kilôgam, kilogam, ký?, kí lô, cân?; lb: pound, pao, cân anh, lb, lbs; ml: mililít, mi li lít; l: lít; oz: ounce, oz, ao xơ; cup: tách, chén?; glass: ly, cốc
tsp: (muỗng|thìa) (cà phê|café|nhỏ|trà); tbsp: (muỗng|thìa) (canh|súp|lớn), (muỗng|thìa) to; spoonful: muỗng, thìa; mm: milimét; cm: xentimét, centimet, phân?; m: mét, m?; km: cây số; inch: inch; foot: feet, foot, bộ?; mile: dặm; unit: đơn vị, u?; percent: phần trăm; degree: độ?
second: giây; minute: phút; hour: giờ, tiếng?, tiếng đồng hồ, h?; day: ngày, hôm?; week: tuần, tuần lễ; month: tháng, tháng tuổi; year: năm?, tuổi; times: lần, cữ?; piece: viên, miếng?; tablet: viên (nén|thuốc), thuốc viên; capsule: viên (nang|nhộng|con nhộng); lozenge: viên ngậm; drop: giọt
puff: nhát, nhát (xịt|hít), hơi?, lần (hít|xịt), lượt (hít|xịt); spray: xịt; patch: miếng dán; suppository: viên đặt, thuốc đạn, viên đạn; dose: liều, liều lượng; packet: gói; vial: ống?, lọ?; bottle: chai, bình?; injection: mũi tiêm; pad: băng vệ sinh; year count/1.5: (một|1) năm rưỡi; m2: mét vuông; quart: quart; gallon: gallon, ga lông
times count/1: / lần
[frequency]
1x24: (hàng|hằng) ngày, (mỗi|hàng|hằng) (tối|đêm|sáng)?; 1x48: cách ngày, cách nhật, ngày cách ngày, cách một ngày; 1x336: cách tuần; 3x24 action/eat: mỗi bữa (ăn|)?
[daypart]
morning: sáng, buổi sáng, mỗi sáng, sáng sớm, thức dậy?; noon: trưa, buổi trưa; afternoon: chiều, buổi chiều; evening: tối, buổi tối, (mỗi|hàng|hằng) tối; night: đêm, ban đêm, (mỗi|hàng|hằng) đêm, qua đêm; midnight: nửa đêm; bedtime: (trước khi|trước lúc|lúc|khi|giờ|trước giờ) (đi ngủ), trước (khi|lúc) ngủ; daytime: ban ngày
[meal]
breakfast: (bữa|ăn|bữa ăn) sáng, điểm tâm; lunch: (bữa|ăn|bữa ăn) trưa; dinner: (bữa|ăn|bữa ăn) (tối|chiều)
[weekday]
monday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (hai|2); tuesday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (ba|3); wednesday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (tư|4); thursday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (năm|5); friday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (sáu|6); saturday: (vào|mỗi|các|vào các|vào mỗi|hôm) thứ (bảy|7)
monday: thứ (hai|2)?; tuesday: thứ (ba|3)?; wednesday: thứ (tư|4)?; thursday: thứ (năm|5)?; friday: thứ (sáu|6)?; saturday: thứ (bảy|7)?; sunday: chủ nhật, chúa nhật, cn?
[ordinal]
2: thứ (hai|2); 3: thứ (ba|3); 4: thứ (tư|4); 5: thứ (năm|5); 6: thứ (sáu|6); 7: thứ (bảy|7)
[month]
1: tháng giêng; 4: tháng tư; 12: tháng chạp
[day]
today: hôm nay, nay?; tomorrow: ngày mai, mai; yesterday: hôm qua; day-after-tomorrow: ngày (kia|mốt); day-before-yesterday: hôm kia
`;

const ACTIONS = `
[action]
stop: ngừng, ngưng, dừng, tạm (ngừng|ngưng|dừng), chấm dứt, cai, bỏ?, thôi?, cầm?, hoãn?, tạm nghỉ, khoan?, nghỉ?, cầm máu; continue: tiếp tục, duy trì?, vẫn?, giữ?, tiếp?; start: bắt đầu, khởi đầu; resume: (bắt đầu|dùng|uống|tiếp tục) lại, trở lại?, lại?; finish: hoàn (thành|tất), kết thúc, hết, xong; skip: bỏ qua, bỏ?; forget: quên, bỏ (lỡ|sót), lỡ; remember: nhớ; wait: đợi, chờ, trì hoãn, hoãn
increase: tăng, gia tăng, nâng (cao|lên), kê cao, nâng?, lên cân, thêm?, lên (cầu thang|bậc thang), tăng lên, lớn lên?, to lên; decrease: giảm, hạ, bớt, giảm bớt, sụt, tụt, hạn chế?, xuống (cầu thang|bậc thang), nhỏ lại; double: gấp đôi; halve: một nửa, làm đôi; repeat: lặp lại; limit: hạn chế, giới hạn; add: thêm?, bổ sung?; change: thay, đổi, thay (đổi|thế), chuyển?
take: uống?, dùng?, tiêu thụ; use: dùng?, sử dụng?; give: cho?; apply: bôi, thoa, đắp, dán, chườm, xức, nhỏ?; inject: tiêm, chích; insert: nhét, đặt?, đưa?; remove: tháo, gỡ, bóc, cởi, rút, loại bỏ, cắt bỏ, lấy ra, tháo bỏ, gỡ bỏ, lấy?; leave-on: (để|giữ) nguyên, giữ?, để?; wear: đeo, mang, mặc, đi?
swallow: nuốt, uống?; chew: nhai; crush: nghiền, nghiền nát, tán, cà?; split: bẻ, cắt, chia; dissolve: tan, hòa tan; suck: ngậm, mút; spit: nhổ, khạc; gargle: súc (họng|miệng); rinse: súc, xả, tráng, súc miệng; inhale: hít, hít vào; exhale: thở ra; breathe: thở, hô hấp, hơi thở, hít thở; hold-breath: nín thở
eat: ăn, bữa, bữa ăn, mỗi bữa (ăn|), thức ăn, thực phẩm, đồ ăn, bú?, bú, (khi|lúc) no, bụng no; drink: uống?, (đồ|thức|nước) uống; eat drink: ăn uống; fast: nhịn (ăn|đói), (bụng|lúc|khi) (đang|còn|) đói, dạ dày (trống|rỗng), nhịn, (ngoài|xa) bữa ăn, (ngoài|xa) bữa; shake: lắc; mix: trộn, pha, khuấy; measure: đo, kiểm tra, theo dõi, kiểm soát, để ý, quan sát, thử?; weigh: cân, cân nặng, trọng lượng
wash: rửa, vệ sinh, lau, làm sạch, sạch, sạch sẽ, giặt, gội; bathe: tắm, tắm bồn, bồn tắm; shower: tắm (vòi sen|vòi hoa sen), vòi sen; soak: ngâm, thấm?; swim: bơi, hồ bơi, bể bơi; brush: đánh răng, chải; shave: cạo; scratch: gãi; cover: che, đậy, phủ, băng?, quấn, bọc; uncover: để hở, phơi, (ra|tiếp xúc với) (ánh|) (sáng|nắng); open: mở, há, mở kẹp; close: đóng, nhắm, đậy?, tắc?, tắc nghẽn?, nghẹt?, kẹp; tighten: chặt, siết; loosen: lỏng?, nới, rộng?
press: ấn, nhấn, ép, đè, bóp, áp lực; push: đẩy, rặn; pull: kéo; hold: cầm?, giữ?; release: thả; touch: chạm, sờ, đụng, tiếp xúc, cầm vào; massage: xoa bóp, mát xa, xoa, dụi, chà; turn-on: bật; turn-off: tắt; connect: nối, kết nối; disconnect: ngắt; bend: cúi, gập, uốn, co?, ngả, nghiêng; straighten: duỗi, thẳng, thẳng đứng; lift: nâng, nhấc, khiêng, xách, vác, khuân; twist: vặn, xoay; cross: bắt chéo; move: cử động, di chuyển; kneel: quỳ
sit: ngồi, thẳng đứng?; stand: đứng; lie: nằm; walk: đi (bộ|lại|dạo), bước; run: chạy; climb: leo; exercise: tập, thể dục, vận động, hoạt động, thể thao; rest: nghỉ, nghỉ ngơi, thư giãn; sleep: ngủ, giấc ngủ; wake: thức, đánh thức, thức dậy, tỉnh; drive: lái, lái xe, cầm lái; operate: vận hành?; work: làm việc, đi làm, công việc; travel: du lịch, máy bay; smoke: hút thuốc, thuốc lá, hút thuốc lá
call: gọi, điện thoại, liên (hệ|lạc); tell: báo, nói, thông báo, cho biết, trao đổi, báo cáo; ask: hỏi, câu hỏi, tham khảo, yêu cầu, tư vấn; return: quay lại, trở lại, trở về; bring: mang theo, đem; schedule: đặt lịch, sắp xếp, lên lịch; cancel: hủy; seek: tìm, khám, đi khám; attend: tham dự; read: đọc; write: ghi, viết; sign: ký tên
store: bảo quản, cất, lưu trữ, giữ?; discard: vứt, vứt bỏ, bỏ đi, đổ bỏ, thùng rác, thải bỏ, bỏ?; share: dùng chung, chia sẻ; refill: mua thêm, đổ đầy, đổ?; empty: làm trống, đổ?, đổ (bỏ|hết|đi); refrigerate: tủ lạnh, ngăn mát; freeze: đông lạnh, ngăn (đá|đông), đông đá, làm đông, tủ đông, tủ đá; thaw: rã đông; boil: đun sôi, luộc, nước sôi; breastfeed: cho (con|bé|trẻ|em bé) bú, sữa mẹ, bú mẹ; urinate: tiểu, đi tiểu, nước tiểu, tiểu tiện, tiết niệu
prescribe: kê (đơn|toa), đơn thuốc, toa, chỉ định; allow: cho phép, đồng ý, không sao?; recommend: khuyên, khuyến (cáo|nghị), hướng dẫn, chỉ dẫn, dặn; improve: nhẹ (đi|bớt), dịu, cải thiện, đỡ, thuyên giảm, (khỏe|tốt|khá) hơn, hồi phục, phục hồi, lành, giảm?, tốt lên; worsen: (nặng|tệ|xấu|tồi tệ|trầm trọng|nghiêm trọng) (hơn|thêm|đi|lên), trở nặng, kém đi; go-away: biến mất, hết?, khỏi; admit: nhập viện, nằm viện; discharge: (xuất|ra) viện
point: hướng?, chĩa; shield: bảo vệ; roll: lăn; pat: thấm khô, vỗ, thấm?
cause: gây, gây ra
[state]
alternate: xen kẽ, luân phiên; partly: một phần?; cloudy: đục; sometimes: thỉnh thoảng, đôi khi
besides: bên cạnh?, cùng với?; including: kể cả, bao gồm; on-side: nằm nghiêng; undiluted: nguyên chất; rescue: cắt cơn; maintenance: duy trì?, ngừa cơn
out-of-reach: (xa|ngoài|tránh xa|khỏi) tầm (tay|với); in-reach: tầm (tay|với)
high: cao, cao hơn, trên?; low: thấp, hạ?, thấp hơn, dưới?; more: thêm, nhiều, hơn?; less: ít; hot: nóng, nhiệt; warm: ấm; cold: lạnh, mát, đá, nước đá; room-temperature: nhiệt độ phòng; wet: ướt, ẩm, dính nước; dry: khô, khô ráo; whole: nguyên, nguyên (viên|vẹn), cả viên, trọn; full: đầy, đầy đủ, toàn bộ; fast-paced: nhanh, nhanh chóng; slow: chậm, từ từ, dần
heavy: nặng?, vật nặng, gắng sức, mạnh?, nhiều?; light: nhẹ nhàng, nhẹ?; severe: nghiêm trọng, dữ dội, trầm trọng, nặng; mild: nhẹ; positive: dương tính; negative-result: âm tính; normal: bình thường, thông thường, thường, thường lệ, phổ biến, đều đặn, đều?, không đáng (lo|ngại); benign: lành tính; malignant: ác tính; safe: an toàn, vô hại; dangerous: nguy hiểm, hại
always: luôn, luôn luôn, mọi lúc, liên tục?; alone: một mình; accompanied: đi cùng; sudden: đột ngột, bất ngờ, đột nhiên; new: mới; old: cũ; deep: sâu; shallow: nông; long-acting: (tác dụng|phóng thích|giải phóng) (kéo dài|dài|chậm); short-acting: tác dụng (nhanh|ngắn), (phóng thích|giải phóng) (tức thì|nhanh|ngay); together: cùng (lúc|nhau|một lúc), đồng thời, chung?; separately: riêng; face-up: ngửa, nằm ngửa; face-down: sấp, nằm sấp
soft: mềm; solid: đặc, rắn; clear: trong suốt, trong?; thick: dày; raw: sống?, tái?; cooked: nấu chín, chín?; large: lớn, to; small: nhỏ?; long: dài, lâu; short: ngắn; acute: cấp tính; chronic: (mạn|mãn) tính
red: đỏ; black: đen, sẫm, sậm; yellow: vàng; green: xanh lá, xanh lục, xanh?; blue: xanh (dương|tím|tái), tím tái, xanh?; white: trắng; pink: hồng; brown: nâu; orange: màu cam; purple: tím; pale: nhợt nhạt, xanh xao, tái nhợt; likely: nhiều khả năng, rất có thể; unlikely: ít (có|) khả năng, khó có (thể|khả năng)
upward: hướng lên, lên?; downward: hướng xuống, xuống?; clockwise: chiều kim đồng hồ; counterclockwise: ngược chiều kim đồng hồ
odd-days: ngày lẻ; even-days: ngày chẵn
`;

const BODY = `
[side]
left: trái?, (bên|phía) trái; right: phải?, (bên|phía) phải; both: cả hai, hai bên, mỗi bên, mỗi?, hai?; upper: phía trên?, trên?; lower-part: phía dưới?, dưới?; front: (phía|mặt) trước, về phía trước, ra trước, từ trước?; rear: (phía|mặt) sau, ra sau, ra phía sau, từ sau?; inner: bên trong, mặt trong; outer: bên ngoài, mặt ngoài; affected: đau?, bị ảnh hưởng; sound: lành?
same-side: cùng?; other-side: kia?, còn lại?, khác?
[site]
oral: đường (uống|miệng), (bằng|qua) miệng, uống?; mouth: miệng, súc miệng?; sublingual: dưới lưỡi; on-tongue: trên lưỡi; tongue: lưỡi; cheek: má; lip: môi; gum: nướu, lợi?; tooth: răng; jaw: hàm; throat: họng, cổ họng; subcutaneous: dưới da; skin: da, ngoài da, dùng ngoài; vein: tĩnh mạch; muscle: cơ, cơ bắp, bắp?, bắp thịt; artery: động mạch
rectum: trực tràng, hậu môn; vagina: âm đạo; eye: mắt; eyelid: mí mắt; ear: tai; nose: mũi, lỗ mũi; sinus: xoang; head: đầu; scalp: da đầu; hair: tóc; forehead: trán; face: mặt, khuôn mặt; chin: cằm; brain: não; neck: cổ, gáy; shoulder: vai; arm: cánh tay, tay?, bắp tay; forearm: cẳng tay; armpit: nách; elbow: khuỷu tay; wrist: cổ tay; hand: bàn tay, tay?; finger: ngón tay; thumb: ngón (tay|) cái; nail: móng, móng (tay|chân)
chest: ngực, lồng ngực; breast: vú, núm vú; rib: xương sườn; heart: tim, trái tim, tim mạch; lung: phổi; back: lưng, thắt lưng; spine: cột sống; abdomen: bụng; stomach: dạ dày, bao tử; navel: rốn; liver: gan; kidney: thận; bladder: bàng quang; gallbladder: túi mật, mật?; bowel: ruột, đại tràng; pancreas: tụy; spleen: lá lách; appendix: ruột thừa; thyroid: tuyến giáp; prostate: tuyến tiền liệt
uterus: tử cung; cervix: cổ tử cung; ovary: buồng trứng; testicle: tinh hoàn; penis: dương vật; groin: bẹn, háng; pelvis: (xương|vùng|khung) chậu; hip: hông, khớp háng; buttock: mông; leg: chân, cẳng chân; thigh: đùi; knee: đầu gối, khớp gối, gối?; calf: bắp chân; ankle: mắt cá, mắt cá chân, cổ chân; foot: bàn chân, chân?; heel: gót, gót chân; toe: ngón chân
bone: xương; joint: khớp; nerve: thần kinh; tonsil: amidan; tube: ống; esophagus: thực quản; airway: đường thở, khí quản; tendon: gân; ligament: dây chằng; retina: võng mạc; cornea: giác mạc; placenta: nhau thai; urethra: niệu đạo
collarbone: xương (đòn|quai xanh); skull: hộp sọ, xương sọ; breastbone: xương ức; tailbone: xương cụt; ureter: niệu quản
aorta: động mạch chủ; marrow: tủy xương; lymph-node: hạch (bạch huyết|); adrenal: tuyến thượng thận; diaphragm: cơ hoành
[symptom]
pain: đau, nhức, đau (nhức|đớn), khó chịu; migraine: đau nửa đầu; cramp: chuột rút, co thắt, đau quặn, vọp bẻ; burning: rát, nóng rát, bỏng, phỏng, buốt; heartburn: ợ (nóng|chua), trào ngược, khó tiêu; tightness: tức, thắt; fever: sốt, nhiệt độ?; chills: ớn lạnh, rét run, lạnh run; sweat: mồ hôi; cough: ho; phlegm: đờm, đàm, chất nhầy; wheeze: khò khè; sneeze: hắt hơi; congestion: nghẹt mũi, ngạt mũi; runny-nose: sổ mũi, chảy (nước|) mũi
breathless: khó thở, hụt hơi, thở (gấp|dốc|khó); choke: nghẹn, sặc, nghẹt thở, hóc; nausea: buồn nôn, mắc ói, buồn ói; vomit: nôn, ói, nôn mửa, ói mửa; diarrhea: tiêu chảy, phân lỏng; constipation: táo bón; stool: phân, đại tiện, đi (tiêu|ngoài|cầu); gas: đầy hơi, chướng, xì hơi; appetite: thèm ăn, ngon miệng, đói, chán ăn; thirst: khát, khát nước; dehydration: mất nước
dizzy: chóng mặt, choáng, choáng váng, hoa mắt, xây xẩm; faint: ngất, xỉu, ngất xỉu, bất tỉnh, mất ý thức, hôn mê; drowsy: buồn ngủ, lơ mơ, li bì; tired: mệt, mệt mỏi, kiệt sức; weak: yếu, suy nhược; confusion: lú lẫn, lẫn lộn, nhầm lẫn, mất phương hướng; insomnia: mất ngủ; numb: tê; tingle: ngứa ran, châm chích, kim châm; tremor: run; seizure: co giật, động kinh, cơn co giật; paralysis: liệt, tê liệt; slurred: nói (không rõ|ngọng|lắp|khó|líu), líu lưỡi; droop: xệ, méo; stiff: cứng
rash: phát ban, ban?, mẩn, nổi ban; hives: mề đay, mày đay; itch: ngứa; swell: sưng, phù, sưng (tấy|phù); inflammation: viêm; bruise: bầm, bầm tím; blister: phồng rộp, mụn nước, bóng nước; lump: cục u, khối, cục; ulcer: loét, lở; pus: mủ; drainage: (chảy|tiết|rỉ) dịch, dịch tiết, rỉ, khí hư, dịch?; bleed: chảy máu, ra máu, xuất huyết, máu; bleed site/nose: chảy máu cam; clot: cục máu đông, máu đông, huyết khối, đông máu?
odor: mùi, hôi, khứu giác; taste: vị giác, vị?; vision: thị lực, nhìn, tầm nhìn, thị giác; blurry: mờ; hearing: thính (lực|giác), nghe; ringing: ù tai; palpitation: nhịp tim, tim đập, đánh trống ngực, hồi hộp, mạch?; blood-pressure: huyết áp; blood-pressure state/high: (tăng|cao) huyết áp; blood-pressure state/low: (hạ|tụt) huyết áp
sugar: đường?, đường (huyết|máu|trong máu), lượng đường, glucose; sugar state/low: hạ đường huyết; sugar state/high: tăng đường huyết; cholesterol: cholesterol, mỡ máu; jaundice: vàng da; allergy: dị ứng, phản vệ; reaction: phản ứng; side-effect: tác dụng phụ; infection: nhiễm, nhiễm (trùng|khuẩn), lây; overdose: quá liều; poisoning: ngộ độc, độc; anxiety: lo (âu|lắng), bồn chồn; depression: trầm cảm, buồn; suicide: tự (tử|sát); hallucination: ảo giác
irritable: cáu, quấy, kích (ứng|thích); cry: khóc; mood: tâm trạng; pregnant: (mang|có) thai, thai kỳ, có bầu, thai; period: kinh nguyệt, kỳ kinh; contraction: cơn (co|gò), chuyển dạ; birth: sinh (con|nở), sinh?; miscarriage: (sẩy|sảy) thai; abortion: phá thai; fall: ngã, té; fracture: gãy; sprain: bong gân; injury: tự (làm|) hại, chấn thương, tổn thương, bị thương; wound: vết (thương|mổ|cắt|rạch)
heart-attack: nhồi máu cơ tim, (cơn|) đau tim; stroke: đột (quỵ|quị), tai biến; heart-failure: suy tim; diabetes: tiểu đường, đái tháo đường; asthma: hen, suyễn, hen suyễn; pneumonia: viêm phổi; flu: cúm, cảm cúm; head-cold: cảm lạnh; hypothyroidism: suy (tuyến|) giáp, nhược giáp; hyperthyroidism: cường (tuyến|) giáp; hypothermia: hạ thân nhiệt; arrhythmia: (rối loạn|loạn) nhịp (tim|), rung (tâm|) nhĩ; angina: đau thắt ngực
tuberculosis: bệnh lao, lao?; hepatitis: viêm gan; hiv: hiv; bronchitis: viêm phế quản; copd: copd, phổi tắc nghẽn; glaucoma: tăng nhãn áp, cườm nước; cataract: đục thủy tinh thể; osteoporosis: loãng xương; dementia: sa sút trí tuệ, mất trí nhớ; eczema: chàm; hemorrhoid: trĩ; hernia: thoát vị; obesity: béo phì, thừa cân; meningitis: viêm màng não; appendicitis: viêm ruột thừa; tetanus: uốn ván; pertussis: ho gà; malaria: sốt rét
sepsis: nhiễm trùng (huyết|máu); leukemia: bệnh bạch cầu; concussion: chấn động não; preeclampsia: tiền sản giật; hiccup: nấc; snore: ngáy; cancer: ung thư, khối u; anemia: thiếu máu; arthritis: viêm khớp; gout: gút, gout; measles: sởi; rubella: rubella; chickenpox: thủy đậu, trái rạ; smallpox: đậu mùa; shingles: zona, giời leo; mumps: quai bị; stone: sỏi; disease: bệnh, ốm, bệnh lý
symptom: triệu chứng, dấu hiệu; death: tử vong, chết; cyst: u nang; abscess: áp xe; polyp: polyp; aneurysm: phình (mạch|động mạch); pancreatitis: viêm tụy; gastritis: viêm dạ dày; cirrhosis: xơ gan; psoriasis: (vảy|vẩy) nến; lupus: lupus; parkinson: parkinson; schizophrenia: tâm thần phân liệt; autism: tự kỷ; scoliosis: vẹo cột sống; lymphoma: u lympho; melanoma: u hắc tố
endometriosis: lạc nội mạc tử cung; gangrene: hoại thư; scabies: ghẻ; lice: chấy, chấy rận; syphilis: giang mai; gonorrhea: bệnh lậu; chlamydia: chlamydia; rabies: bệnh dại; polio: bại liệt; cholera: (bệnh|dịch) tả; dengue: sốt xuất huyết; acne: mụn trứng cá; dislocation: trật khớp; incontinence: són tiểu, tiểu không tự chủ
hoarse: khàn; drool: chảy (nước|) dãi; pale: nhợt nhạt, xanh xao; nightmare: ác mộng; scar: sẹo
wart: mụn cóc; herpes: mụn rộp, herpes; thrush: tưa (miệng|lưỡi), nấm (candida|miệng); conjunctivitis: viêm kết mạc, đau mắt đỏ; varicose: giãn tĩnh mạch
fibroid: u xơ; apnea: ngưng thở khi ngủ; sciatica: đau (dây|) thần kinh tọa; menopause: mãn kinh; diverticulitis: viêm túi thừa
`;

const THINGS = `
[drug]
insulin
[remedy]
antibiotic: kháng sinh, trụ sinh; antiviral: kháng (vi rút|virus); antifungal: (kháng|chống) nấm; anticoagulant: (chống|kháng) đông (máu|), (làm|) loãng máu; painkiller: thuốc giảm đau; opioid: opioid, gây nghiện; anti-inflammatory: (chống|kháng) viêm (không steroid|), nsaid; steroid: steroid, corticoid, corticosteroid; antihistamine: kháng (histamin|histamine); antacid: kháng (axit|acid); laxative: nhuận (tràng|trường), thuốc xổ
stool-softener: (làm|) mềm phân; diuretic: lợi tiểu; antidepressant: chống trầm cảm; sedative: an thần, thuốc ngủ; contraceptive: (tránh|ngừa) thai; vaccine: vắc xin, vacxin, vaccine, tiêm (chủng|phòng|ngừa), chích ngừa, chủng ngừa; decongestant: thông mũi; statin: statin; beta-blocker: chẹn beta; muscle-relaxant: giãn cơ; anesthesia: gây (mê|tê), thuốc (mê|tê); chemotherapy: hóa trị; anticonvulsant: chống (co giật|động kinh)
[substance]
potassium: kali; sodium: natri; calcium: canxi; magnesium: magiê, magie; iron: sắt; zinc: kẽm; phosphorus: phốt pho; oxygen: oxy, ô xy, ôxy; iodine: i ốt; latex: latex; caffeine: caffeine, cafein, caffein; salt: muối, mặn; vitamin: vitamin; vitamin-c: vitamin c; vitamin-d: vitamin d; vitamin-k: vitamin k
[food]
alcohol: rượu, rượu bia, bia rượu, cồn; beer: bia; wine: rượu vang; water: nước; juice: nước (ép|trái cây); milk: sữa; formula: sữa (công thức|bột); coffee: cà phê; tea: trà; soda: nước (ngọt|có ga); grapefruit: bưởi; fruit: trái cây, hoa quả; vegetable: rau, rau (củ|xanh); meat: thịt; egg: trứng; peanut: đậu phộng, lạc; nut: hạt; shellfish: hải sản, tôm, động vật có vỏ; fish: cá
fat: béo, mỡ, dầu mỡ, dầu; fiber: chất xơ; spicy: cay; fried: chiên, rán; butter: bơ; cheese: phô mai, pho mát; yogurt: sữa chua; honey: mật ong; candy: kẹo, đồ ngọt; chocolate: sô cô la; bread: bánh mì, bánh; rice: cơm, gạo; cereal: ngũ cốc; wheat: lúa mì, gluten; soy: đậu nành; bean: đậu; chicken: gà, thịt gà; pork: thịt (heo|lợn); beef: thịt bò; banana: chuối; apple: táo; citrus: cam, chanh
grape: nho; potato: khoai tây; tomato: cà chua; spinach: (rau|cải) (bina|bó xôi|chân vịt); corn: ngô, bắp rang; soup: súp, canh, cháo; protein: protein, đạm; carbohydrate: tinh bột, carbohydrate
[thing]
medicine: thuốc, dược phẩm; supplement: thực phẩm (chức năng|bổ sung), thuốc bổ; cream: kem; ointment: thuốc mỡ; gel: gel; syrup: xi rô, si rô, siro; liquid: chất lỏng, thuốc nước, nước?; powder: bột, phấn; solution: dung dịch; inhaler: (ống|bình|thuốc|dụng cụ) hít, (bình|ống) xịt; nebulizer: khí dung; spacer: buồng đệm; syringe: (ống|bơm) tiêm, ống chích; needle: kim, kim tiêm; pen: bút, bút tiêm; dropper: ống nhỏ giọt
bandage: băng, gạc, băng gạc; stitch: chỉ khâu, (mũi|vết) khâu; action/remove stitch: cắt chỉ; staple: ghim; tape: băng (keo|dính), que thử; cast: bó bột, bột?; splint: nẹp; sling: đai; crutch: nạng; walker: khung tập đi; cane: gậy; wheelchair: xe lăn; catheter: ống thông, ống thông tiểu; pacemaker: máy tạo nhịp; stocking: vớ, tất?; shoe: giày, dép; mask: khẩu trang, mặt nạ; glove: găng tay, bao tay; diet: chế độ ăn (uống|); soap: xà (phòng|bông); furniture: ghế đẩu; drain: dẫn lưu?
doctor: bác (sĩ|sỹ), nhân viên y tế, nhà cung cấp; surgeon: bác sĩ phẫu thuật; nurse: y tá, điều dưỡng; pharmacist: dược sĩ, (nhà|hiệu|tiệm) thuốc; dentist: nha sĩ; hospital: bệnh viện; clinic: phòng (khám|mạch); emergency: cấp cứu, phòng cấp cứu, khẩn cấp; ambulance: xe (cứu thương|cấp cứu); appointment: hẹn, tái khám; surgery: phẫu thuật, mổ, thủ thuật, giải phẫu; therapy: điều trị, trị liệu, liệu pháp, chữa
test: xét nghiệm, xét nghiệm máu, thử máu, mẫu; x-ray: x quang; scan: siêu âm, chụp, ct, mri; biopsy: sinh thiết; colonoscopy: nội soi (đại tràng|ruột); dialysis: chạy thận, lọc máu; result: kết quả; level: mức, nồng độ, chỉ số, mức độ; temperature: nhiệt độ, thân nhiệt; thermometer: nhiệt kế; baby: em bé, bé, trẻ sơ sinh, thai nhi; child: trẻ, trẻ (em|nhỏ), con, cháu; adult: người lớn; mother: mẹ; father: cha, bố; family: gia đình; partner: bạn (tình|đời); pet: thú cưng
sex: tình dục, quan hệ; condom: bao cao su; tampon: tampon; diaper: tã; sun: nắng, mặt trời, ánh sáng?, (ra|tiếp xúc với) (ánh|) nắng; sunscreen: chống nắng, kem chống nắng; machinery: máy móc, máy, thiết bị; car: xe; stairs: cầu thang, (lên|xuống) (cầu thang|bậc thang); bed: giường, nôi, cũi; pillow: gối; home: nhà; school: trường; label: nhãn; contact-lens: kính áp tròng; glasses: kính; jewelry: trang sức; makeup: trang điểm; clothes: quần áo; over-the-counter: không (cần|) (kê|) (đơn|toa); expired: hết hạn, hạn sử dụng
hearing-aid: máy trợ thính; dentures: răng giả
midwife: hộ sinh, nữ hộ sinh; inr: inr
[word]
side: bên; leftover: còn (lại|thừa), thừa; correct: đúng, phù hợp, chính xác; area: vùng, khu vực, chỗ, nơi, vị trí; amount: lượng, số lượng; next: tiếp theo, kế tiếp, tới?; last: cuối, cuối cùng; important: quan trọng; risk: nguy cơ, rủi ro; care: chăm sóc, chú ý, lưu ý; list: danh sách; number: số; people: người, cá nhân; patient: bệnh nhân, người bệnh; life: tính mạng, cuộc sống; air: không khí; towel: khăn; container: hộp; body: cơ thể, toàn thân; health: sức khỏe, y tế
thin: mỏng; layer: lớp; pack: túi; piece: phần, mảnh; tip: đầu?; middle: giữa, trung tâm; object: vật, đồ vật; size: kích thước; color: màu; plan: kế hoạch; goal: mục tiêu; reason: lý do, nguyên nhân; effect: tác dụng, ảnh hưởng, hiệu quả; history: tiền sử; information: thông tin; answer: trả lời; explain: giải thích; learn: hiểu, tìm hiểu; follow: tuân (theo|thủ), làm theo; buy: mua; live: sinh sống; play: chơi; choose: chọn, quyết định; prepare: chuẩn bị; contain: chứa; radiate: lan; lasts: kéo dài
careful: cẩn thận, thận trọng; enough: đủ; often: thường xuyên; soon: sớm; recent: gần đây; completely: hoàn toàn, kỹ; easy: dễ; good: tốt; dirty: bẩn, dơ; sterile: vô trùng; room: phòng; bathroom: (nhà|phòng) vệ sinh, bồn cầu; floor: sàn; chair: ghế; lid: nắp; cotton: bông, tăm bông; name: tên; age: độ tuổi; man: nam giới; woman: phụ nữ; friend: bạn bè; scab: vảy, sẹo; germ: vi trùng; virus: vi rút, virus; bacteria: vi khuẩn; balance: thăng bằng; moment: thời (gian|điểm); weekend: cuối tuần; workday: ngày thường
spoon: muỗng?, thìa?; lamp: ánh sáng, (ra|tiếp xúc với) ánh sáng
directly: trực tiếp, trần?
[other]
other: cơ (quan|sở|hội|bản|chế), ban đầu, hàng đầu, bề mặt, có mặt, môi trường, phân (tích|biệt|loại|phối), tai nạn, chủ yếu, yếu tố, thiết yếu, tỷ lệ, chế độ, tốc độ, (trong|ngoài|đất|nhà|các) nước?, nước ngoài, cách ly, khoảng cách, tập trung, hàm lượng, vai trò, tối ưu
`;

export const LISTS = [FUNCTION_WORDS, MEASURES, ACTIONS, BODY, THINGS];
