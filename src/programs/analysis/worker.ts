import { serve } from '../../workers/server.ts';
import { analyze } from './analyze.ts';

serve(analyze);
