import { Desktop } from 'cde-games';
import { Bricks } from 'cde-games/bricks';
import { Diver } from 'cde-games/diver';
import { Jump } from 'cde-games/jump';
import { Mines } from 'cde-games/mines';
import { Paddle } from 'cde-games/paddle';
import { Sands } from 'cde-games/sands';
import { Solitaire } from 'cde-games/solitaire';
import 'cde-games/styles.css';

/** Has no hooks and no 'use client', so that Next.js renders it as a Server Component. */
export default function Showcase() {
  return (
    <main>
      <section id="games">
        <Mines />
        <Solitaire />
        <Paddle />
        <Bricks />
        <Diver />
        <Jump />
        <Sands />
      </section>
      <section id="desktop" style={{ width: 1000, height: 700 }}>
        <Desktop defaultOpen={['mines']} storageKey="desktop" />
      </section>
    </main>
  );
}
