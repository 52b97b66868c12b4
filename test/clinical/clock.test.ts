// Times of day as people say them. The phrases are model-written.
import { describe, expect, it } from 'vitest';
import { isStated } from '../../src/clinical/reading/facts.ts';
import { Reader } from '../../src/clinical/reading/reader.ts';
import { loadLocale } from '../../src/language/clinical-lists.ts';

const TIMES = {
  en: `07:50 Come at ten to eight in the morning.
    15:20 Come at twenty past three in the afternoon.
    06:45 Come at a quarter to seven in the morning.
    20:10 Come at ten minutes past eight in the evening.
    08:35 Come at twenty-five to nine in the morning.
    13:30 Come at one thirty p.m.
    06:45 Come at six forty-five in the morning.`,
  es: `07:50 Venga a las ocho menos diez de la mañana.
    20:10 Venga a las ocho y diez de la noche.
    13:30 Venga a la una y media de la tarde.
    06:45 Venga a las seis y cuarenta y cinco de la mañana.
    06:45 Venga a un cuarto para las siete de la mañana.
    07:50 Venga a las diez para las ocho de la mañana.`,
  pt: `13:30 Venha à uma e meia da tarde.
    06:45 Venha às quinze para as sete da manhã.
    15:20 Venha às três e vinte da tarde.
    08:10 Venha às oito horas e dez minutos da manhã.`,
  fr: `13:30 Venez à une heure et demie de l'après-midi.
    06:45 Venez avant sept heures moins le quart du matin.
    07:15 Venez avant sept heures et quart du matin.
    07:50 Venez à huit heures moins dix du matin.
    20:20 Venez à huit heures vingt du soir.`,
  ru: `06:45 Придите без четверти семь утра.
    19:50 Придите без десяти восемь вечера.
    13:30 Придите в половине второго дня.
    08:10 Придите в десять минут девятого утра.
    08:20 Придите в восемь часов двадцать минут утра.`,
  ar: `13:30 تعال في الواحدة والنصف بعد الظهر.
    06:45 تعال في الساعة السابعة إلا ربعًا صباحًا.
    15:20 تعال في الساعة الثالثة والثلث عصرًا.
    07:50 تعال في الثامنة إلا عشر دقائق صباحًا.`,
  vi: `13:30 Hãy đến lúc một giờ rưỡi chiều.
    06:45 Hãy đến trước bảy giờ kém mười lăm sáng.
    07:15 Hãy đến trước bảy giờ mười lăm sáng.
    20:10 Hãy đến lúc 8 giờ 10 phút tối.`,
  ko: `13:30 오후 한 시 반에 오세요.
    06:45 오전 여섯 시 사십오 분에 오세요.
    20:10 저녁 여덟 시 십 분에 오세요.`,
  zh: `13:00 请下午一点来。
    13:30 请下午一点半来。
    15:20 请下午三点二十分来。
    08:10 请上午八点十分来。
    11:05 请上午十一点零五分来。
    06:45 请早上六点三刻来。
    07:15 请早上七点一刻来。
    07:50 请早上八点差十分来。`,
};

describe.each(Object.entries(TIMES))('the time of day in %s', (language, lines) => {
  it.each(lines.split('\n').map((line) => line.trim().split(/ (.*)/, 2)))(
    'is %s in “%s”, and no other number',
    async (time, text) => {
      const [hours, minutes] = time.split(':').map(Number);
      const { measures } = new Reader(await loadLocale(language)).read(text);
      expect(measures.filter(isStated).map(({ type, size }) => [type, size])).toEqual([
        ['clock', 60 * hours + minutes],
      ]);
    },
  );
});
