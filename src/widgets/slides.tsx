import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import { Link } from 'wouter';
import { load } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { buttonClass } from '#ui/button.tsx';
import styles from './slides.module.scss';

export function Slides({ page }: { readonly page: string }): ReactElement | null {
  const track = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const slides = useQuery({
    queryKey: ['slides', page],
    queryFn: () => load('GET /api/SlideShow/GetByPage', { page, lang: language }),
  }).data?.Slides;
  if (!slides?.length) return null;

  return (
    <section className={styles.slides} aria-label={t('home.slides')}>
      <div
        ref={track}
        className={styles.track}
        onScroll={({ currentTarget }) =>
          setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        {slides.map(({ Title, Text, ButtonText, Link: href, ImageUrl }) => (
          <div key={Title} className={styles.slide}>
            <img src={ImageUrl} alt="" loading="lazy" />
            <h2>{Title}</h2>
            <p>{Text}</p>
            <Link href={href} className={buttonClass('primary')}>
              {ButtonText}
            </Link>
          </div>
        ))}
      </div>
      <div className={styles.dots}>
        {slides.length > 1 &&
          slides.map(({ Title }, place) => (
            <button
              key={Title}
              type="button"
              aria-label={t('home.slide', { number: place + 1 })}
              aria-pressed={place === shown}
              onClick={() => track.current?.scrollTo(place * track.current.clientWidth, 0)}
            />
          ))}
      </div>
    </section>
  );
}
