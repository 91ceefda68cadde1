import { Mines } from '../../../../src/games/mines/index.ts';

export default function TwoMines() {
  return (
    <>
      <Mines seed={1} />
      <Mines seed={1} />
    </>
  );
}
