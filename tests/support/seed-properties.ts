import fc from 'fast-check';

// Every run tries the same cases; PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20_261_225) });
