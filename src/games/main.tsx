import './frame/frame.scss';
import { createRoot } from 'react-dom/client';
import { Frame } from './frame/frame.tsx';
import { launch } from './frame/launch.ts';
import { FRAME_GAMES } from './registry.ts';

// A fresh session differs only in the fragment, which loads nothing by itself.
addEventListener('hashchange', () => location.reload());

const root = document.getElementById('root');
if (root) createRoot(root).render(<Frame loadGame={FRAME_GAMES.get(launch.game)} />);
