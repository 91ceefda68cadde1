import fc from 'fast-check';

// A fixed seed makes a failing property fail again, on every machine.
fc.configureGlobal({ seed: 1993 });
