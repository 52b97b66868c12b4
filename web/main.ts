import './styles/theme.css';
import './styles/controls.css';
import './styles/content.css';
import './shell/app.ts';
import { offline } from './state/offline.ts';

void offline.start();
